package org.analogyindex.store.internal.sentences;

import org.analogyindex.core.Source;

/**
 * One of the distinct texts that gave a sentence.
 *
 * @param source the text, and the first place where it stood
 * @param occurrences on how many lines it stood
 */
public record DistinctText(Source source, int occurrences) {
    /** What is cut into tokens: the text's analysis if it has one, or else the text. */
    public String tokenizedText() {
        return source.analysis() == null ? source.text() : source.analysis();
    }
}

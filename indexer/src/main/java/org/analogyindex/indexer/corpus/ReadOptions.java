package org.analogyindex.indexer.corpus;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a corpus file.
 *
 * @param column the column that holds the text: a number from 1, a name in any case, or 0 for the whole line
 * @param lang the language to keep, or {@code all}
 * @param encoding the encoding of a file that has no byte-order mark
 */
public record ReadOptions(@Nullable String column, @Nullable String lang, Charset encoding) {
    /** UTF-8, with the column and the language left to the file. */
    public static final ReadOptions DEFAULT = new ReadOptions(null, null, StandardCharsets.UTF_8);
}

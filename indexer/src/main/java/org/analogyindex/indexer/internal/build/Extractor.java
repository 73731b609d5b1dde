package org.analogyindex.indexer.internal.build;

import java.util.Iterator;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.store.internal.sentences.ShortSide;

/** Runs the search of a build: on this machine's threads by default, or on a cluster. */
public interface Extractor {
    /**
     * What the search found for one sentence.
     *
     * @param analogies the number of analogies that involve it
     * @param shortSides the short sides that it is part of, in any order
     */
    record SentenceResult(long analogies, List<ShortSide> shortSides) {}

    /**
     * What the search found.
     *
     * @param results one for each sentence, in the order of their ids; the builder reads them once, as it writes
     */
    record Extraction(long analogies, Iterator<SentenceResult> results) {}

    /**
     * Finds all analogies.
     *
     * @param sentences the token ids of each sentence
     * @param weights the signature weight of each token id
     */
    Extraction extract(int[][] sentences, long[] weights, Progress progress);
}

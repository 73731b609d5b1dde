package org.analogyindex.indexer.internal.build;

import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchEstimate;
import org.analogyindex.core.internal.search.SearchResults;
import org.analogyindex.store.internal.sentences.SortedShortSides;

/** Runs the search of a build: on this machine's threads by default, or on a cluster. */
public interface Extractor {
    /**
     * What the search found.
     *
     * @param analogiesOf for each sentence, the number of analogies that involve it
     */
    @SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
    record Extraction(long analogies, long[] analogiesOf, SortedShortSides shortSides) {}

    /**
     * Finds all analogies, and sorts their short sides.
     *
     * @param search the search, planned with this extractor's {@link #grain}
     * @param sentences the token ids of each sentence
     * @param weights the signature weight of each token id
     */
    Extraction extract(Search search, SearchEstimate estimate, int[][] sentences, long[] weights, Progress progress);

    /** About how many parts to cut a search into. They are many, so that a tenth of them is a fair sample of it. */
    default int grain(int sentences, int threads) {
        return Math.max(256, 32 * threads);
    }

    /** Whether the search runs on other machines. It is then never refused for its time, or for the heap of its pairs. */
    default boolean isRemote() {
        return false;
    }

    /** Searches on this machine's threads. */
    static Extractor local(int threads) {
        return (search, estimate, sentences, weights, progress) -> {
            SearchResults found = search.run(threads, progress);
            long analogies = found.analogies();
            long[] counts = found.analogiesBySentence();
            long[] pairs = found.shortSides();
            return new Extraction(
                    analogies,
                    counts,
                    SortedShortSides.of(pairs, new ShortSideTable(sentences, weights, threads).sort(pairs, progress)));
        };
    }
}

package org.analogyindex.indexer.internal.build;

import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchResults;

/** Runs the search of a build: on this machine's threads by default, or on a cluster. */
public interface Extractor {
    /**
     * What the search found.
     *
     * @param analogiesOf for each sentence, the number of analogies that involve it
     * @param shortSides distinct pairs, as {@link SearchResults} gives them
     */
    @SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
    record Extraction(long analogies, long[] analogiesOf, long[] shortSides) {
        static Extraction of(SearchResults found, int sentences) {
            long[] counts =
                    IntStream.range(0, sentences).mapToLong(found::analogiesOf).toArray();
            return new Extraction(found.analogies(), counts, found.shortSides());
        }
    }

    /**
     * Finds all analogies.
     *
     * @param search the search as it is planned for this machine
     * @param sentences the token ids of each sentence
     * @param weights the signature weight of each token id
     */
    Extraction extract(Search search, int[][] sentences, long[] weights, Progress progress);

    /** Whether the search runs on other machines, so that it is never refused for its time. */
    default boolean isRemote() {
        return false;
    }

    /** Searches on this machine's threads. */
    static Extractor local(int threads) {
        return (search, sentences, weights, progress) -> Extraction.of(search.run(threads, progress), sentences.length);
    }
}

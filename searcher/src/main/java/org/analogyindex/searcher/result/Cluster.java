package org.analogyindex.searcher.result;

import java.util.List;

/**
 * Pairs of sentences of which every two form an analogy.
 *
 * @param number its place in the listing, from 1
 * @param edit what turns the first sentence of its first pair into the second
 * @param size the number of its pairs
 * @param classSize the number of pairs that it was chosen from
 * @param pairs all of its pairs, or the first of them if the query set a limit
 */
public record Cluster(long number, Edit edit, int size, int classSize, List<Pair> pairs) {
    /**
     * {@code A : B}.
     *
     * @param aTranslations the translations of A, if the query asks for them
     */
    public record Pair(String a, String b, List<String> aTranslations, List<String> bTranslations) {
        public Pair(String a, String b) {
            this(a, b, List.of(), List.of());
        }
    }
}

package org.analogyindex.searcher.embedding;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An encoder's reply to {@code A : B :: C : ?}, by 3cosadd over every indexed sentence that has a vector. The right
 * answers are a solution's attested ones or, if it has none, its first.
 *
 * @param vectors the name of the set
 * @param neighbours the sentences nearest to B - A + C, the best first, without A, B and C unless one is a right answer;
 *     empty if A, B or C has no vector
 * @param right how the encoder ranks the right answer; null if there is none, or if it or A, B or C has no vector
 * @param candidates the number of indexed sentences that have a vector
 * @param sentences the number of all indexed sentences
 * @param missing those of A, B, C and the right answers that have no vector
 */
public record Nearest(
        String vectors,
        List<Neighbour> neighbours,
        @Nullable Ranked right,
        int candidates,
        int sentences,
        List<String> missing) {
    /**
     * A sentence of the index.
     *
     * @param score cos(D, B) - cos(D, A) + cos(D, C)
     * @param right whether it is one of the right answers
     */
    public record Neighbour(String d, float score, boolean right) {}

    /**
     * The right answer that scores best. Every sentence that ties with it counts as ahead of it.
     *
     * @param rank its rank, from 1, with A, B and C excluded
     * @param rankAllowed its rank when A, B and C compete too
     */
    public record Ranked(String d, float score, int rank, int rankAllowed) {}
}

package org.analogyindex.searcher.result;

import java.util.List;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of {@code A : B :: C : D}.
 *
 * @param failedCondition the first condition of the definition that fails: 1 for the counts, 2 for the distances, 3 for
 *     sentences that are not distinct
 * @param reason how it fails
 * @param degree the number of pieces, if the analogy holds and a factorisation was found
 * @param pieces that factorisation, from left to right
 * @param cutShort whether the work budget ran out, so that there may be fewer pieces; {@code holds} is always exact
 * @param mask the mask under which tokens were compared, if any
 */
public record Check(
        String a,
        String b,
        String c,
        String d,
        boolean holds,
        @Nullable Integer failedCondition,
        @Nullable String reason,
        @Nullable Integer degree,
        List<Piece> pieces,
        boolean cutShort,
        Scheme scheme,
        @Nullable String mask) {
    /**
     * One piece of each sentence, as it was written. Any may be empty.
     *
     * @param shared whether A = B and C = D here; if not, A = C and B = D
     */
    public record Piece(String a, String b, String c, String d, boolean shared) {}
}

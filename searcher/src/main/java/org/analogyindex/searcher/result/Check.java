package org.analogyindex.searcher.result;

import java.util.List;
import java.util.Locale;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * The judgement of {@code A : B :: C : D}.
 *
 * @param level the level on which it holds, if it does
 * @param failedCondition the first condition of the definition that fails: 1 for the counts, 2 for the distances, 3 for
 *     sentences that are not distinct. A forgotten full stop and words that are inflected alike are set aside first.
 * @param reason how it fails; or, if it holds otherwise than by the definition on the tokens as given, how
 * @param degree the number of pieces, if the analogy holds and a factorisation was found
 * @param pieces that factorisation, from left to right
 * @param cutShort whether the work budget ran out, so that there may be fewer pieces; {@code holds} is always exact
 * @param scheme the scheme under which it holds, or under which the condition fails
 * @param mask the mask under which tokens were compared, if any
 */
public record Check(
        String a,
        String b,
        String c,
        String d,
        boolean holds,
        @Nullable Level level,
        @Nullable Integer failedCondition,
        @Nullable String reason,
        @Nullable Integer degree,
        List<Piece> pieces,
        boolean cutShort,
        Scheme scheme,
        @Nullable String mask) {
    /** In what sense four sentences hold. An index counts only those on the level of tokens as analogies. */
    public enum Level {
        /** They satisfy the definition. */
        TOKENS,
        /** They do so once words that change their form in the same way are changed back. */
        INFLECTION,
        /** A = B and C = D, or A = C and B = D. */
        IDENTITY,
        /** C undergoes the same change of grammar as A, such as negation, or its blocks move as A's do. */
        GRAMMAR,
        /** A word of C is replaced by one that is related to it in meaning, as a word of A is. */
        MEANING;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One piece of each sentence, as it was written. Any may be empty.
     *
     * @param shared whether A = B and C = D here; if not, A = C and B = D, or the words are inflected alike
     */
    public record Piece(String a, String b, String c, String d, boolean shared) {}
}

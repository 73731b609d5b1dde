package org.analogyindex.searcher.result;

import java.util.List;
import java.util.Locale;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * The reply to {@code A : B :: C : ?}.
 *
 * @param answers the attested ones first, and the best of each kind first; empty if there is none
 * @param withheld how many guesses were left out because they score below the floor
 * @param reason why there is no answer; or, beside answers, how the question was mended, or that they are lemmas
 * @param cutShort whether the work budget ran out, so that better or further answers may exist
 * @param mask the mask under which attested answers were matched, if the index has one
 */
public record Solution(
        String a,
        String b,
        String c,
        List<Answer> answers,
        int withheld,
        @Nullable String reason,
        boolean cutShort,
        @Nullable String mask) {
    /** Where an answer comes from. */
    public enum Kind {
        /** It was found among the sentences of the corpus. */
        ATTESTED,
        /** It was put together from B and C, and the corpus does not have it. */
        GENERATED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One D.
     *
     * @param degree the fewest pieces of the analogy, if a factorisation was found
     * @param scheme the scheme under which the analogy holds; a generated one holds unmasked
     * @param level the level on which it holds
     * @param score the estimated chance that this is the expected answer, from 0 to 1, to three decimal places; 1 for an
     *     attested answer
     */
    public record Answer(
            String d, Kind kind, @Nullable Integer degree, Scheme scheme, Check.Level level, double score) {
        public Answer {
            score = Math.round(score * 1000) / 1000.0;
        }
    }
}

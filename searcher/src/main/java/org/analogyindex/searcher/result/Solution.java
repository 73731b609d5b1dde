package org.analogyindex.searcher.result;

import java.util.List;
import java.util.Locale;
import org.analogyindex.core.scheme.Scheme;
import org.jspecify.annotations.Nullable;

/**
 * The reply to {@code A : B :: C : ?}.
 *
 * @param answers the attested ones first, and the best of each kind first; empty if there is none
 * @param reason why there is no answer, or why the answers had to be generated from characters
 * @param cutShort whether the work budget ran out, so that better or further answers may exist
 * @param mask the mask under which attested answers were matched, if the index has one
 */
public record Solution(
        String a,
        String b,
        String c,
        List<Answer> answers,
        @Nullable String reason,
        boolean cutShort,
        @Nullable String mask) {
    /** Where an answer comes from. */
    public enum Kind {
        /** It was found among the sentences of the corpus. */
        ATTESTED,
        /** It was put together from B and C. */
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
     */
    public record Answer(String d, Kind kind, @Nullable Integer degree, Scheme scheme) {}
}

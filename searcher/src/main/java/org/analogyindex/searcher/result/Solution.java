package org.analogyindex.searcher.result;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The reply to {@code A : B :: C : ?}.
 *
 * @param answers the best first; empty if there is none
 * @param mask the mask under which sentences were matched, if the index has one
 */
public record Solution(
        String a,
        String b,
        String c,
        List<Answer> answers,
        @Nullable String mask) {
    /** Where an answer comes from. */
    public enum Kind {
        /** It is a sentence of the corpus. */
        ATTESTED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** One D. */
    public record Answer(String d, Kind kind) {}
}

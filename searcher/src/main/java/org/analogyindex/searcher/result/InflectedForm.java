package org.analogyindex.searcher.result;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A lemma's form for some tags.
 *
 * @param form null if there is no answer
 * @param score the estimated chance that the form is right, from 0 to 1, to three decimal places; 1 if the table has it
 * @param variants the table's further forms for the same lemma and tags
 * @param analogy A, B and C of the strongest analogy that gives a generated form; empty if it joins parts of several
 * @param reason why there is no answer
 */
public record InflectedForm(
        String lemma,
        @Nullable String form,
        String tags,
        Origin kind,
        double score,
        List<String> variants,
        List<String> analogy,
        @Nullable String reason) {
    public InflectedForm {
        score = Math.round(score * 1000) / 1000.0;
    }

    /** Where a form comes from. */
    public enum Origin {
        /** The table has it. */
        ATTESTED,

        /** It follows by analogy with the table's other rows. */
        GENERATED,

        /** There is no answer. */
        NONE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}

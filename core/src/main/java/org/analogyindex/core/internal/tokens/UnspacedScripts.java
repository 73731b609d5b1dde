package org.analogyindex.core.internal.tokens;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.List;

/** Cuts runs of letters with ICU. This is the only class here that names ICU, so other text never loads it. */
final class UnspacedScripts {
    private static final ThreadLocal<BreakIterator> WORDS =
            ThreadLocal.withInitial(() -> BreakIterator.getWordInstance(ULocale.ROOT));
    private static final ThreadLocal<BreakIterator> GRAPHEMES =
            ThreadLocal.withInitial(() -> BreakIterator.getCharacterInstance(ULocale.ROOT));

    private UnspacedScripts() {}

    /** Adds the words of a run, by ICU's dictionaries. */
    static void addWords(String run, List<String> tokens) {
        add(WORDS.get(), run, tokens);
    }

    /** Adds each letter of a run with its marks, for a script that has no dictionary. */
    static void addGraphemes(String run, List<String> tokens) {
        add(GRAPHEMES.get(), run, tokens);
    }

    private static void add(BreakIterator breaks, String run, List<String> tokens) {
        breaks.setText(run);
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            tokens.add(run.substring(start, end));
        }
    }
}

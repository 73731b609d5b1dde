package org.analogyindex.core.internal.tokens;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Judges whether texts use the Turkish alphabet, as Azerbaijani also does, in which I is the capital of ı. */
final class TurkishEvidence {
    // Shares of all i, I, ı and İ that are plainly Turkish. Turkish has about a quarter.
    private static final double SURELY = 0.2;
    private static final double LIKELY = 0.1;
    private static final double POSSIBLY = 0.02;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+");

    private TurkishEvidence() {}

    static boolean isIn(List<String> texts) {
        long marked = texts.stream()
                .filter(text -> text.indexOf('ı') >= 0 || text.indexOf('İ') >= 0)
                .count();
        double share = marked > POSSIBLY * texts.size() ? turkishShare(texts) : 0;
        if (share < POSSIBLY || share >= SURELY) {
            return share >= SURELY;
        }
        long lead = leadOfTurkishCase(texts);
        return lead > 0 || (lead == 0 && share >= LIKELY);
    }

    /** Counts ı in words that have no capital, and İ inside a word. So Diyarbakır and İzmir, in English, do not count. */
    private static double turkishShare(List<String> texts) {
        long all = 0;
        long turkish = 0;
        for (String text : texts) {
            boolean afterCapital = false;
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                all += c == 'i' || c == 'I' || c == 'ı' || c == 'İ' ? 1 : 0;
                turkish += c == (afterCapital ? 'İ' : 'ı') ? 1 : 0;
                afterCapital = c != ' ' && (afterCapital || Character.isUpperCase(c));
            }
        }
        return (double) turkish / all;
    }

    /** For a short or mixed corpus: how many more words with an I also occur with ı, like Ilık, than with i, like It. */
    private static long leadOfTurkishCase(List<String> texts) {
        Map<String, Integer> counts = new HashMap<>();
        for (String text : texts) {
            for (String word : BETWEEN_WORDS.split(text, -1)) {
                counts.merge(word, 1, Integer::sum);
            }
        }
        long lead = 0;
        for (Map.Entry<String, Integer> entry : counts.entrySet()) {
            String word = entry.getKey();
            if (word.indexOf('I') >= 0) {
                boolean turkish = counts.containsKey(
                        LanguageRules.TURKISH.lowerSpecialCapitals(word).toLowerCase(Locale.ROOT));
                boolean other = word.equals("I") || counts.containsKey(word.toLowerCase(Locale.ROOT));
                lead += entry.getValue() * ((turkish ? 1L : 0) - (other ? 1 : 0));
            }
        }
        return lead;
    }
}

package org.analogyindex.core.internal.tokens;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Judges whether texts use the Turkish alphabet, as Azerbaijani also does, in which I is the capital of ı. */
final class TurkishEvidence {
    /** The share of i, I, ı and İ that is plainly Turkish: about a third in Turkish, and none in its borrowed names. */
    private static final double SURELY = 0.25;

    private static final double POSSIBLY = 0.02;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+");

    private TurkishEvidence() {}

    static boolean isIn(List<String> texts) {
        if (texts.stream().allMatch(text -> text.indexOf('ı') < 0 && text.indexOf('İ') < 0)) {
            return false;
        }
        double share = turkishShare(texts);
        return share >= SURELY || (share >= POSSIBLY && turkishCaseJoinsMoreWords(texts));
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

    /** For a short or mixed corpus: whether more words with an I also occur with ı, as Ilık does, than with i, as It. */
    private static boolean turkishCaseJoinsMoreWords(List<String> texts) {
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
        return lead > 0;
    }
}

package org.analogyindex.indexer.internal.prose;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.WordLists;

/** Tells the full stop of an abbreviation or an ordinal from one that ends a sentence, by the words in sentences.txt. */
final class FullStops {
    private static final WordLists LISTS = new WordLists(FullStops.class, "sentences.txt");
    private static final Set<String> ABBREVIATIONS = LISTS.set("abbreviations");
    private static final Set<String> BEFORE_NUMBERS = LISTS.set("before numbers");
    private static final Set<String> BEFORE_ORDINALS = LISTS.set("before ordinals");
    private static final Set<String> COUNTED = LISTS.set("counted");
    private static final Set<String> AFTER_DATES = LISTS.set("after dates");
    private static final Set<String> IN_DATES = LISTS.set("in dates");
    private static final Set<String> AFTER_OPEN_HYPHENS = LISTS.set("after open hyphens");

    private static final Pattern ORDINAL = Pattern.compile("\\d{1,3}|[IVX]{1,5}");
    private static final Pattern DATE = Pattern.compile("[-–—\\dIVXХ]+(-\\p{L}{1,2})?");
    private static final int LONGEST_WORD = 16;

    private FullStops() {}

    /** Whether the sentence from {@code start} goes on at {@code end}, although a full stop and a space stand there. */
    static boolean goesOn(String text, int start, int end) {
        if (!text.startsWith(". ", end - 2)) {
            return false;
        }
        String word = wordBefore(text, end - 2);
        int wordStart = end - 2 - word.length();
        String before = wordBefore(text, wordStart - 1);
        if (AFTER_DATES.contains(word) && DATE.matcher(before).matches()) {
            return isOnlyDate(text.substring(start, Math.max(start, wordStart)));
        }
        boolean ordinal = ORDINAL.matcher(word).matches()
                && (wordStart == start // as the number of a list's item
                        || (BEFORE_ORDINALS.contains(before.toLowerCase(Locale.ROOT)) && !word.equals("I"))
                        || COUNTED.contains(text.substring(end, Math.min(text.length(), end + LONGEST_WORD))
                                .split("\\P{L}", 2)[0])
                        // A Turkish sentence ends with its verb.
                        || LanguageRules.judge(
                                        List.of(text.substring(start, Math.min(text.length(), end + 4 * LONGEST_WORD))))
                                == LanguageRules.TURKISH);
        return ordinal
                || ABBREVIATIONS.contains(word)
                || (BEFORE_NUMBERS.contains(word) && Character.isDigit(text.charAt(end)))
                || (word.length() == 1 && isInitial(word.charAt(0)));
    }

    /** Whether the line starts with a word that a hyphen does not join, as in "pre- and post-war". */
    static boolean followsOpenHyphen(String line) {
        return AFTER_OPEN_HYPHENS.contains(line.split(" ", 2)[0]);
    }

    private static boolean isOnlyDate(String sentence) {
        String clause = sentence.substring(sentence.lastIndexOf(',') + 1);
        return Stream.of(clause.split("[ .«\"(]+", -1))
                .allMatch(word -> word.isEmpty()
                        || DATE.matcher(word).matches()
                        || IN_DATES.contains(word.toLowerCase(Locale.ROOT)));
    }

    /** Whether a lone letter before a full stop is short for a word, as in "J. Smith" and "z. B.", but not "so do I." */
    private static boolean isInitial(char letter) {
        return Character.isUpperCase(letter)
                ? letter != 'I'
                : letter >= 'a' && letter <= 'z' && "aeiouy".indexOf(letter) < 0;
    }

    /** The word that ends at that place, without any opening quote or bracket. */
    private static String wordBefore(String text, int end) {
        int start = Math.max(0, end);
        while (start > 0 && end - start < LONGEST_WORD && " \"“„«([_—".indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        String word = text.substring(start, Math.max(0, end));
        int dash = word.lastIndexOf("--");
        return dash >= 0 ? word.substring(dash + 2) : word.replaceFirst("^['‘]", "");
    }
}

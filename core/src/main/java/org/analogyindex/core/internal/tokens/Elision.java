package org.analogyindex.core.internal.tokens;

import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Makes a token of each elided word, with its apostrophe: {@code j'aime} is {@code j'} and {@code aime}. Only known words
 * are cut off, and nearly all only before a vowel or h. That leaves {@code don't}, {@code bell's}, {@code o'clock},
 * {@code aujourd'hui} and {@code quelqu'un} whole, without knowing the language.
 */
final class Elision {
    private static final Set<String> ELIDED = Set.of(String.join(
                    " ",
                    // French; most are also Catalan, Occitan or Italian
                    "c ç d j l m n s t qu jusqu lorsqu puisqu quoiqu",
                    // Italian articles, alone and with a preposition
                    "un gl all dall dell nell sull coll agl dagl degl negl sugl",
                    // Italian pronouns, adverbs, adjectives and numbers
                    "v ch anch neanch com cos dov quand quant quest quell tutt senz nient qualcos nessun ciascun qualcun",
                    "alcun bell buon brav grand pover sant mezz vent trent quarant cinquant sessant settant",
                    "ottant novant cent")
            .split(" ", -1));

    /** These are also cut off before a consonant, as speech has them: {@code j'sais}, {@code qu'tu}. */
    private static final Set<String> ELIDED_IN_SPEECH = Set.of("j", "qu");

    private static final String VOWELS = "aeiouyhàáâäæèéêëìíîïòóôöœùúûü";

    private Elision() {}

    /** Adds a word to the tokens: its elided words, and then the rest. */
    static void addWord(String word, List<String> tokens) {
        int start = 0;
        for (int mark = word.indexOf('\'');
                mark > start && mark + 1 < word.length();
                mark = word.indexOf('\'', start)) {
            String head = word.substring(start, mark).toLowerCase(Locale.ROOT);
            boolean elided = VOWELS.indexOf(Character.toLowerCase(word.charAt(mark + 1))) >= 0
                    ? ELIDED.contains(head)
                    : ELIDED_IN_SPEECH.contains(head) && mark + 2 < word.length();
            if (!elided) {
                break;
            }
            tokens.add(word.substring(start, mark + 1));
            start = mark + 1;
        }
        tokens.add(word.substring(start));
    }

    /**
     * Joins an apostrophe that no letter follows to the last token, if that is an elided word: {@code l'1}, {@code
     * d'« Alice »}, or {@code j'} alone. After an earlier apostrophe it more likely closes a quotation.
     *
     * @return whether it was joined
     */
    static boolean joinApostrophe(List<String> tokens) {
        int last = tokens.size() - 1;
        boolean joins = ELIDED.contains(tokens.get(last).toLowerCase(Locale.ROOT)) && !tokens.contains("'");
        if (joins) {
            tokens.set(last, tokens.get(last) + "'");
        }
        return joins;
    }
}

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
    /** Read only when a text has an apostrophe. */
    private static final class Known {
        private static final WordLists LISTS = new WordLists(Elision.class, "elision.txt");
        static final Set<String> ELIDED = LISTS.set("elided");
        static final Set<String> IN_SPEECH = LISTS.set("in speech");
        static final String VOWELS = String.join("", LISTS.list("vowels"));
    }

    private Elision() {}

    /** Adds a word to the tokens: its elided words, and then the rest. */
    static void addWord(String word, List<String> tokens) {
        int start = 0;
        for (int mark = word.indexOf('\'');
                mark > start && mark + 1 < word.length();
                mark = word.indexOf('\'', start)) {
            String head = word.substring(start, mark).toLowerCase(Locale.ROOT);
            boolean elided = Known.VOWELS.indexOf(Character.toLowerCase(word.charAt(mark + 1))) >= 0
                    ? Known.ELIDED.contains(head)
                    : Known.IN_SPEECH.contains(head) && mark + 2 < word.length();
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
        boolean joins = Known.ELIDED.contains(tokens.get(last).toLowerCase(Locale.ROOT)) && !tokens.contains("'");
        if (joins) {
            tokens.set(last, tokens.get(last) + "'");
        }
        return joins;
    }
}

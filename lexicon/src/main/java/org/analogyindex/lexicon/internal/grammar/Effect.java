package org.analogyindex.lexicon.internal.grammar;

import java.util.List;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;

/**
 * What is known of the words that a change takes from a sentence, gives to it, and leaves alone. To compare that with the
 * difference between two sentences is far cheaper than to try the change.
 *
 * @param takes for each test, the result has fewer words that pass it
 * @param gives for each test, it has more
 * @param keeps for each test, it has as many
 */
public record Effect(List<WordTest> takes, List<WordTest> gives, List<WordTest> keeps) {
    static final Effect UNKNOWN = new Effect(List.of(), List.of(), List.of());

    /** The same, with the tests of a {@code takes}, {@code gives} or {@code keeps} line. */
    Effect with(LanguageData.Line line) {
        List<WordTest> tests = line.leftWords().stream().map(WordTest::new).toList();
        return switch (line.kind()) {
            case "takes" -> new Effect(tests, gives, keeps);
            case "gives" -> new Effect(takes, tests, keeps);
            default -> new Effect(takes, gives, tests);
        };
    }

    /**
     * Whether the change may be one of several by which some words go and others come.
     *
     * @param lost the words that only the sentence has
     * @param gained the words that only its result has
     */
    public boolean mayBePartOf(List<Reading> lost, List<Reading> gained) {
        return haveMore(takes, lost, gained) && haveMore(gives, gained, lost);
    }

    private static boolean haveMore(List<WordTest> tests, List<Reading> words, List<Reading> others) {
        for (WordTest test : tests) {
            if (count(test, words) <= count(test, others)) {
                return false;
            }
        }
        return true;
    }

    private static int count(WordTest test, List<Reading> words) {
        int count = 0;
        for (Reading word : words) {
            count += test.holdsFor(word) ? 1 : 0;
        }
        return count;
    }
}

package org.analogyindex.lexicon.internal.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Facts;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.junit.jupiter.api.Test;

class PhrasePatternTest {
    /** Each word is one letter, so a pattern without its spaces is a regular expression. */
    @Test
    void matchesAsARegularExpressionDoes() {
        int found = 0;
        for (int seed = 0; seed < 2000; seed++) {
            Random random = new Random(seed);
            String labelled = sequence(random, 2);
            String before = random.nextBoolean() ? sequence(random, 2) : "^";
            PhrasePattern pattern = new PhrasePattern(before + " x:( " + labelled + " )", Map.of());
            Pattern regex = Pattern.compile(asRegex(before) + "(" + asRegex(labelled) + ")");
            StringBuilder letters = new StringBuilder();
            random.ints(1 + random.nextInt(8), 'a', 'd').forEach(letters::appendCodePoint);

            List<PhrasePattern.Match> expected = new ArrayList<>();
            for (int start = 0; start < letters.length(); start++) {
                Matcher match =
                        regex.matcher(letters).region(start, letters.length()).useAnchoringBounds(false);
                if (match.lookingAt()) {
                    expected.add(new PhrasePattern.Match(
                            new PhrasePattern.Range(start, match.end()),
                            Map.of("x", new PhrasePattern.Range(match.start(1), match.end(1)))));
                }
            }
            assertThat(pattern.matches(sentence(letters))).as("seed %d", seed).isEqualTo(expected);
            found += expected.size();
        }
        assertThat(found).isGreaterThan(200);
    }

    private static String asRegex(String pattern) {
        return pattern.replace("( ", "(?:")
                .replace("(= ", "(?=")
                .replace("(! ", "(?!")
                .replace(" ", "");
    }

    /** It takes at least one word, so it may be repeated. */
    private static String sequence(Random random, int depth) {
        String first = String.valueOf((char) ('a' + random.nextInt(3)));
        if (depth == 0) {
            return first;
        }
        String inner = sequence(random, depth - 1);
        String repeat = List.of("", "?", "*", "+").get(random.nextInt(4));
        return switch (random.nextInt(6)) {
            case 0 -> first + " ( " + inner + " | " + sequence(random, depth - 1) + " )" + repeat;
            case 1 -> "( " + inner + " )" + repeat + " " + first;
            case 2 -> first + " (= " + inner + " )";
            case 3 -> "(! " + inner + " ) " + first;
            case 4 -> first + " ( " + inner + " | $ )";
            default -> first + repeat + " " + inner;
        };
    }

    private static Analysis sentence(CharSequence letters) {
        List<Word> words = letters.chars()
                .mapToObj(Character::toString)
                .map(word -> new Reading(word, word, "X", Features.NONE, new Facts(List.of())))
                .map(reading -> new Word(reading.form(), reading, Word.NEW, false, false, false))
                .toList();
        return new Analysis(words, new Analysis.Style(false, true, false, false));
    }
}

package org.analogyindex.lexicon.internal.lookup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.jspecify.annotations.Nullable;

/** The tokens that stand for several words: {@code don't}, which may be written so, and French {@code du}, which must. */
final class Contractions {
    private static final String ANY = "*";

    private final Map<String, List<Rule>> byToken = new HashMap<>();
    private final List<Rule> endings = new ArrayList<>();
    private final Map<String, List<Rule>> byLastWord = new HashMap<>();

    /** A form, perhaps under a condition: {@code le&DET}. The form {@code *} is whatever stands before an ending. */
    record Part(String form, WordTest test) {
        static Part parse(String text) {
            String[] halves = text.split("&", 2);
            return new Part(halves[0], new WordTest(halves.length == 1 ? "_" : halves[1]));
        }

        boolean fits(String written, Reading reading) {
            return (form.equals(ANY) || form.equalsIgnoreCase(written)) && test.holdsFor(reading);
        }
    }

    /** A token, which may start with {@code *}, and its two words. */
    record Rule(String token, Part first, Part second, boolean obligatory) {
        String join(String firstWord) {
            return token.replace(ANY, firstWord);
        }

        /** The first word of a token that this rule fits. */
        String firstWordOf(String written) {
            return first.form.equals(ANY) ? written.substring(0, written.length() - token.length() + 1) : first.form;
        }
    }

    Contractions(LanguageData data) {
        for (LanguageData.Line line : data.lines()) {
            if (line.kind().equals("short") || line.kind().equals("joined")) {
                List<String> parts = line.rightWords();
                Rule rule = new Rule(
                        line.left(),
                        Part.parse(parts.get(0)),
                        Part.parse(parts.get(1)),
                        line.kind().equals("joined"));
                (rule.token.startsWith(ANY) ? endings : byToken.computeIfAbsent(rule.token, key -> new ArrayList<>()))
                        .add(rule);
                byLastWord
                        .computeIfAbsent(rule.second.form, key -> new ArrayList<>())
                        .add(rule);
            }
        }
    }

    /** The ways to take a token apart. A rule for the whole token hides those for its ending. */
    List<Rule> splitting(String token) {
        String lower = WordTest.lower(token);
        List<Rule> whole = byToken.get(lower);
        return whole != null
                ? whole
                : endings.stream()
                        .filter(rule ->
                                lower.length() >= rule.token.length() && lower.endsWith(rule.token.substring(1)))
                        .toList();
    }

    /** The first rule that makes one token of two words, as they are now spelt; or null. */
    @Nullable
    Rule joining(String first, Reading firstReading, String second, Reading secondReading) {
        for (Rule rule : byLastWord.getOrDefault(WordTest.lower(second), List.of())) {
            if (rule.first.fits(first, firstReading) && rule.second.fits(second, secondReading)) {
                return rule;
            }
        }
        return null;
    }
}

package org.analogyindex.lexicon.internal.lookup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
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

    /** When two words are written as a token. */
    enum Kind {
        /** If the writer likes, as in {@code don't}. */
        SHORT,
        /** Always, as in {@code du}. */
        JOINED,
        /** Whenever they are not short, as in {@code cannot}. */
        FULL
    }

    /** A token, which may start with {@code *}, and its two words. */
    record Rule(String token, Part first, Part second, Kind kind) {
        String join(String firstWord) {
            String joined = token.replace(ANY, firstWord);
            return Lexicon.hasCapital(firstWord) ? Lexicon.capitalised(joined) : joined;
        }

        /** The first word of a token that this rule fits. */
        String firstWordOf(String written) {
            return first.form.equals(ANY) ? written.substring(0, written.length() - token.length() + 1) : first.form;
        }
    }

    Contractions(LanguageData data) {
        for (LanguageData.Line line : data.lines()) {
            if (Set.of("short", "joined", "full").contains(line.kind())) {
                List<String> parts = line.rightWords();
                Rule rule = new Rule(
                        line.left(),
                        Part.parse(parts.get(0)),
                        Part.parse(parts.get(1)),
                        Kind.valueOf(line.kind().toUpperCase(Locale.ROOT)));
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
        if (whole != null) {
            return whole;
        }
        List<Rule> fitting = new ArrayList<>(0);
        for (Rule rule : endings) {
            int letters = rule.token.length() - ANY.length();
            if (lower.length() > letters
                    && lower.regionMatches(lower.length() - letters, rule.token, ANY.length(), letters)) {
                fitting.add(rule);
            }
        }
        return fitting;
    }

    /** The first rule that makes one token of two words as they are now spelt, if they are contracted or not; or null. */
    @Nullable
    Rule joining(String first, Reading firstReading, String second, Reading secondReading, boolean contracted) {
        for (Rule rule : byLastWord.getOrDefault(WordTest.lower(second), List.of())) {
            if (rule.kind != (contracted ? Kind.FULL : Kind.SHORT)
                    && rule.first.fits(first, firstReading)
                    && rule.second.fits(second, secondReading)) {
                return rule;
            }
        }
        return null;
    }

    /** Whether a token is the full form of two words, and so no contraction. */
    boolean isFull(String token) {
        List<Rule> whole = byToken.get(WordTest.lower(token));
        return whole != null && whole.get(0).kind == Kind.FULL;
    }
}

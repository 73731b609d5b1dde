package org.analogyindex.lexicon.internal.lookup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.tagging.Tagger;
import org.analogyindex.lexicon.internal.tagging.WeightedPattern;
import org.analogyindex.lexicon.internal.words.LanguageData;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.lexicon.internal.words.WordTest;

/** Reads a sentence: cuts contractions into their words, and gives each word the reading that fits. Thread-safe. */
public final class Analyser {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, true);

    /** What it costs a reading to have a capital where the text has none, or to lack the one that the text has. */
    private static final int WRONG_CAPITAL = 9;

    private final Lexicon lexicon;
    private final Contractions contractions;
    private final Spelling spelling;
    private final Tagger tagger;
    private final Map<String, Boolean> known = new ConcurrentHashMap<>();
    private final Map<String, List<Tagger.Choice>> choicesByCapital = new ConcurrentHashMap<>();
    private final Map<String, List<Tagger.Choice>> choicesAnyCapital = new ConcurrentHashMap<>();

    public Analyser(LanguageData data, Lexicon lexicon) {
        this.lexicon = lexicon;
        contractions = new Contractions(data);
        spelling = new Spelling(data, contractions);
        tagger = new Tagger(WeightedPattern.allOf(data));
    }

    public Spelling spelling() {
        return spelling;
    }

    /** Whether a token is a word of the language, or a contraction of two. */
    public boolean knows(String token) {
        return Lexicon.cached(
                known,
                token,
                key -> waysToRead(token, false).stream()
                        .anyMatch(parts -> parts.stream().noneMatch(reading -> reading.is(Reading.GUESSED))));
    }

    /** Whether one of a token's {@link #possibleReadings} passes a test. */
    public boolean mayBe(String token, Predicate<Reading> test) {
        return possibleReadings(token).stream().anyMatch(test);
    }

    /** The readings that a token, or a word that is contracted in it, has in any sentence. */
    public List<Reading> possibleReadings(String token) {
        List<Reading> readings = new ArrayList<>();
        choices(token, false).forEach(choice -> readings.addAll(choice.readings()));
        return readings;
    }

    /** In lower case, a token and every lemma that it can have in any sentence; for a contraction, those of its first word. */
    public Set<String> possibleLemmas(String token) {
        List<String> words = new ArrayList<>(List.of(token));
        contractions.splitting(token).forEach(rule -> words.add(rule.firstWordOf(token)));
        for (Spelling.Variant variant : spelling.variants()) {
            if (variant.beforeVowel().equalsIgnoreCase(token)) {
                words.add(variant.usual().form());
            }
        }
        Set<String> lemmas = new HashSet<>();
        for (String word : words) {
            lemmas.add(WordTest.lower(word));
            lexicon.lemmas(word).forEach(lemma -> lemmas.add(WordTest.lower(lemma)));
        }
        return lemmas;
    }

    /** Reads a text. Its tokens are those of the {@code word} scheme. */
    public Analysis analyse(String text) {
        Tokenizer.Located located = WORDS.located(text);
        int[] bounds = located.bounds();
        return analyse(located.tokens(), token -> bounds[2 * token] == bounds[2 * token - 1], text.indexOf('’') >= 0);
    }

    /** Reads tokens that stand between spaces. Capitals help, but are not needed. */
    public Analysis analyse(List<String> tokens) {
        return analyse(tokens, token -> false, false);
    }

    private Analysis analyse(List<String> tokens, IntPredicate touchesPrevious, boolean curlyApostrophes) {
        int initial = 0;
        while (initial < tokens.size() && isMark(tokens.get(initial))) {
            initial++;
        }
        boolean hasCapitals = false;
        boolean hasSmallLetters = false;
        for (String token : tokens) {
            hasCapitals |= Lexicon.hasCapital(token);
            hasSmallLetters |= Character.isLowerCase(token.charAt(token.length() - 1));
        }
        List<List<Tagger.Choice>> choices = new ArrayList<>(tokens.size());
        for (int i = 0; i < tokens.size(); i++) {
            boolean mayStartSentence = i == initial
                    || (i > 0 && isMark(tokens.get(i - 1)) && !tokens.get(i - 1).equals(","));
            boolean capitalTells =
                    Lexicon.hasCapital(tokens.get(i)) ? !mayStartSentence && hasSmallLetters : hasCapitals;
            choices.add(choices(tokens.get(i), capitalTells));
        }
        List<Word> words = new ArrayList<>(tokens.size() + 1);
        List<Tagger.Choice> best = tagger.best(choices);
        for (int i = 0; i < tokens.size(); i++) {
            // Where no space parts two tokens, that is the wish of the mark among them, or else of the first.
            String token = tokens.get(i);
            boolean left = i > 0 && touchesPrevious.test(i) && isMark(token);
            boolean right = i + 1 < tokens.size()
                    && touchesPrevious.test(i + 1)
                    && !isMark(tokens.get(i + 1))
                    && !isElided(token);
            List<Reading> parts = best.get(i).readings();
            for (int part = 0; part < parts.size(); part++) {
                Reading reading = parts.get(part);
                String written = parts.size() == 1
                        ? token
                        : part == 0 && Lexicon.hasCapital(token) ? Lexicon.capitalised(reading.form()) : reading.form();
                if (i == initial && !Lexicon.hasCapital(reading.form())) {
                    written = withoutFirstCapital(written);
                }
                boolean contracted = part > 0 && !contractions.isFull(token);
                words.add(new Word(written, reading, i, contracted, left, right && part == parts.size() - 1));
            }
        }
        int last = tokens.size() - 1;
        boolean spacedMarks = last > 0
                && isMark(tokens.get(last))
                && !touchesPrevious.test(last)
                && (!hasCapitals || spelling.touchesLeft(tokens.get(last)));
        boolean startsWithCapital = initial <= last && Lexicon.hasCapital(tokens.get(initial));
        return new Analysis(
                words, new Analysis.Style(startsWithCapital, last > 0 && !hasCapitals, spacedMarks, curlyApostrophes));
    }

    private List<Tagger.Choice> choices(String token, boolean capitalTells) {
        return Lexicon.cached(capitalTells ? choicesByCapital : choicesAnyCapital, token, key -> {
            List<Tagger.Choice> choices = new ArrayList<>();
            for (List<Reading> parts : waysToRead(token, capitalTells)) {
                boolean wrongCapital =
                        capitalTells && Lexicon.hasCapital(parts.get(0).form()) != Lexicon.hasCapital(token);
                choices.add(tagger.choice(parts, wrongCapital ? -WRONG_CAPITAL : 0));
            }
            return choices;
        });
    }

    private List<List<Reading>> waysToRead(String token, boolean capitalTells) {
        List<List<Reading>> contracted = new ArrayList<>();
        for (Contractions.Rule rule : contractions.splitting(token)) {
            for (Reading first : readingsOrGuesses(rule.firstWordOf(token), capitalTells)) {
                for (Reading second : lexicon.readings(rule.second().form())) {
                    if (rule.first().test().holdsFor(first)
                            && rule.second().test().holdsFor(second)) {
                        contracted.add(List.of(first, second));
                    }
                }
            }
        }
        List<List<Reading>> ways = new ArrayList<>();
        if (contracted.isEmpty() || lexicon.isListed(token)) {
            readingsOrGuesses(token, capitalTells).forEach(reading -> ways.add(List.of(reading)));
        }
        ways.addAll(contracted);
        return ways;
    }

    /** A capital inside a sentence may make a name of any word. */
    private Set<Reading> readingsOrGuesses(String word, boolean capitalTells) {
        Set<Reading> usual = new LinkedHashSet<>();
        for (Spelling.Variant variant : spelling.variants()) {
            if (variant.beforeVowel().equalsIgnoreCase(word)) {
                lexicon.readings(variant.usual().form()).stream()
                        .filter(variant.usual().test()::holdsFor)
                        .forEach(usual::add);
            }
        }
        Set<Reading> readings =
                new LinkedHashSet<>(usual.isEmpty() || lexicon.isListed(word) ? lexicon.readings(word) : List.of());
        readings.addAll(usual);
        if (readings.isEmpty()
                || (capitalTells
                        && Lexicon.hasCapital(word)
                        && readings.stream().noneMatch(reading -> Lexicon.hasCapital(reading.form())))) {
            readings.addAll(lexicon.guesses(word));
        }
        return readings;
    }

    private static String withoutFirstCapital(String token) {
        String lower = WordTest.lower(token);
        return token.equals(Lexicon.capitalised(lower)) ? lower : token;
    }

    private static boolean isMark(String token) {
        return token.length() == 1 && !Character.isLetterOrDigit(token.charAt(0));
    }

    /** Whether a word has lost its end to the next one, as {@code j'} has. */
    static boolean isElided(String word) {
        return word.length() > 1 && word.endsWith("'");
    }
}

package org.analogyindex.solver.internal.forms;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.forms.WordChoice.Option;
import org.analogyindex.solver.internal.inflection.InflectedEquation;
import org.analogyindex.solver.internal.inflection.InflectedEquation.Change;
import org.analogyindex.solver.internal.text.TokenizedText;
import org.analogyindex.solver.internal.writing.Generator;
import org.jspecify.annotations.Nullable;

/**
 * Guesses answers in which words change their form. The {@link Generator} first orders the words, as if none changed.
 * Then, for each word of A that changed, a {@link WordChoice} picks the word of C that follows it. Not thread-safe.
 */
public final class Inflector {
    private static final int ORDERS_TRIED = 3;
    private static final int MOST_GUESSES = 8;

    /** Orders that are less likely than this are not worth inflecting. */
    private static final double LEAST_ORDER = 0.05;

    /** What is left of the chance of two changes that stand in one order in B and in the other in D. */
    private static final double CROSSED = 0.1;

    /**
     * A sentence that may be the answer.
     *
     * @param score the estimated chance that it is
     * @param hasNewWord whether it has a form that no corpus vouches for
     */
    public record Guess(String text, double score, boolean hasNewWord) {
        public Guess withScore(double value) {
            return new Guess(text, value, hasNewWord);
        }
    }

    /** The choices so far, one for each change. */
    private record Choices(List<Option> options, double chance) {}

    private final Generator generator;
    private final @Nullable Corpus corpus;
    private final WordCache cache;
    private String changesTried = "";

    /**
     * Makes an inflector, and reads nothing yet.
     *
     * @param generator one that works {@link Generator#onWords on words}
     * @param corpus null if there is no index
     */
    public Inflector(Generator generator, @Nullable Corpus corpus, WordCache cache) {
        this.generator = generator;
        this.corpus = corpus;
        this.cache = cache;
    }

    /** The likeliest few sentences, best first. A's words may have changed in B, or else in C. */
    public List<Guess> guesses(String a, String b, String c) {
        TokenizedText textA = new TokenizedText(generator.tokenizer(), a);
        TokenizedText textB = new TokenizedText(generator.tokenizer(), b);
        TokenizedText textC = new TokenizedText(generator.tokenizer(), c);
        List<Guess> guesses = new ArrayList<>(inflect(textA, textB, textC, false));
        if (guesses.stream().noneMatch(guess -> guess.score > 0.5)) {
            guesses.addAll(inflect(textA, textC, textB, true));
        }
        guesses.sort(Comparator.comparingDouble(Guess::score).reversed());
        Map<String, Guess> distinct = new HashMap<>();
        guesses.removeIf(guess -> distinct.putIfAbsent(guess.text, guess) != null);
        return guesses.subList(0, Math.min(MOST_GUESSES, guesses.size()));
    }

    /** What {@link #guesses} weighs where A and B differ in the form of one word and nothing else; otherwise nothing. */
    public List<FormCandidate> candidates(TokenizedText a, TokenizedText b, TokenizedText c) {
        return InflectedEquation.of(a.tokens(), b.tokens(), c.tokens())
                .filter(equation ->
                        equation.changesOnlyForms() && equation.changes().size() == 1)
                .map(equation -> choosers(equation, a, b, c, false).get(0).candidates(c, c))
                .orElse(List.of());
    }

    /** The changes from A to B that words of C were to follow, as {@code walk → walked}; or nothing. */
    public String changesTried() {
        return changesTried;
    }

    private List<Guess> inflect(TokenizedText a, TokenizedText b, TokenizedText c, boolean exchanged) {
        InflectedEquation equation =
                InflectedEquation.of(a.tokens(), b.tokens(), c.tokens()).orElse(null);
        if (equation == null) {
            return List.of();
        }
        if (exchanged && Distance.between(a.tokens(), equation.plainB()) > Distance.between(a.tokens(), c.tokens())) {
            return List.of(); // A's word is only a part of some word in an unrelated sentence.
        }
        Map<Integer, String> oldForms = new HashMap<>();
        for (Change change : equation.changes()) {
            oldForms.put(
                    change.position(),
                    FormWriter.inPlaceOf(
                            b, change.position(), change.inflection().from()));
        }
        String plainB = b.replace(oldForms);
        if (Limits.isTooLong(plainB)) {
            return List.of();
        }
        if (!exchanged) {
            changesTried = equation.changes().stream()
                    .map(change -> change.inflection().toString())
                    .collect(Collectors.joining(" and "));
        }
        List<WordChoice> choosers = choosers(equation, a, b, c, exchanged);
        if (equation.changesOnlyForms()) {
            return changeWords(c, 1, c, choosers);
        }
        List<Guess> guesses = new ArrayList<>();
        for (Generator.Written order :
                generator.generate(a.text(), plainB, c.text(), ORDERS_TRIED).answers()) {
            if (order.score() >= LEAST_ORDER) {
                TokenizedText sentence = new TokenizedText(generator.tokenizer(), order.text());
                guesses.addAll(changeWords(sentence, order.score(), c, choosers));
            }
        }
        return guesses;
    }

    private List<WordChoice> choosers(
            InflectedEquation equation, TokenizedText a, TokenizedText b, TokenizedText c, boolean exchanged) {
        List<WordChoice> choosers = new ArrayList<>();
        for (Change change : equation.changes()) {
            FormEvidence evidence = corpus == null
                    ? null
                    : new FormEvidence(cache, cache.counts(corpus), change.inflection(), c.initial() == c.lastWord());
            WordPlace inA =
                    new WordPlace(a, a.tokens().indexOf(change.inflection().from()));
            choosers.add(
                    new WordChoice(change.inflection(), inA, new WordPlace(b, change.position()), exchanged, evidence));
        }
        return choosers;
    }

    /** The likeliest ways to change one word of the sentence for each of the choosers. */
    private static List<Guess> changeWords(
            TokenizedText sentence, double chance, TokenizedText c, List<WordChoice> choosers) {
        List<Choices> beam = List.of(new Choices(List.of(), chance));
        for (WordChoice chooser : choosers) {
            List<Option> options = chooser.options(sentence, c);
            List<Choices> next = new ArrayList<>();
            for (Choices choices : beam) {
                for (Option option : options.subList(0, Math.min(MOST_GUESSES, options.size()))) {
                    if (choices.options.stream().noneMatch(other -> other.position() == option.position())) {
                        next.add(extended(choices, option));
                    }
                }
            }
            next.sort(Comparator.comparingDouble(Choices::chance).reversed());
            beam = next.subList(0, Math.min(MOST_GUESSES, next.size()));
        }
        List<Guess> guesses = new ArrayList<>();
        for (Choices choices : beam) {
            Map<Integer, String> forms = new HashMap<>();
            for (int i = 0; i < choosers.size(); i++) {
                Option option = choices.options.get(i);
                WordPlace place = new WordPlace(sentence, option.position());
                forms.put(option.position(), FormWriter.following(choosers.get(i), place, option.form()));
            }
            boolean hasNewWord = choices.options.stream().anyMatch(Option::isNew);
            guesses.add(new Guess(sentence.replace(forms), choices.chance, hasNewWord));
        }
        return guesses;
    }

    private static Choices extended(Choices choices, Option option) {
        boolean crossed = choices.options.stream().anyMatch(other -> other.position() > option.position());
        return new Choices(
                Stream.concat(choices.options.stream(), Stream.of(option)).toList(),
                choices.chance * option.chance() * (crossed ? CROSSED : 1));
    }
}

package org.analogyindex.research.internal.grammar;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.grammar.Change;
import org.analogyindex.lexicon.internal.lookup.Analysis;
import org.analogyindex.lexicon.internal.words.Word;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.phenomena.GrammarPair;
import org.analogyindex.searcher.internal.phenomena.GrammarPairs;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.pairs.Phenomenon;
import org.analogyindex.searcher.result.Edit;

/** All steps between the short sentences of an index, in both directions. Not thread-safe. */
public final class Steps {
    /** In a longer sentence one change of grammar is hard to see, and the tagger errs more often. */
    static final int MOST_CHARACTERS = 80;

    private static final Differences WORDS = new Differences(Tokenizer.of(Scheme.WORD, false));

    private final IdReader reader;
    private final Language language;
    private final Map<Integer, List<Step>> stepsFrom = new LinkedHashMap<>();
    private final Int2ObjectMap<Surface> surfaces = new Int2ObjectOpenHashMap<>();
    private final Map<Set<List<String>>, Integer> wordPairs = new HashMap<>();

    public Steps(IdIndex index, Language language) {
        reader = index.newReader();
        this.language = language;
        new GrammarPairs(index, language, List.of(Phenomenon.values())).stream().forEachOrdered(this::add);
    }

    private void add(GrammarPair pair) {
        String unmarked = text(pair.unmarked());
        String marked = text(pair.marked());
        if (Math.max(unmarked.length(), marked.length()) > MOST_CHARACTERS) {
            return;
        }
        changeOf(pair).ifPresent(change -> {
            Step.Kind kind = new Step.Kind(pair.phenomenon(), change, true);
            Step step = new Step(pair.unmarked(), pair.marked(), kind, wordPair(unmarked, marked));
            for (Step way : List.of(step, step.reversed())) {
                stepsFrom
                        .computeIfAbsent(way.from(), unused -> new ArrayList<>())
                        .add(way);
            }
        });
    }

    /** A pair's own change only names the unmarked side, such as "present". The marked tense or person matters too. */
    private Optional<String> changeOf(GrammarPair pair) {
        return switch (pair.phenomenon()) {
            case TENSE -> markedTense(pair);
            case PERSON ->
                personOfNewWord(pair.ofUnmarked(), pair.ofMarked())
                        .flatMap(from -> personOfNewWord(pair.ofMarked(), pair.ofUnmarked())
                                .map(to -> from + " " + to));
            default -> Optional.of(pair.change().name());
        };
    }

    private Optional<String> markedTense(GrammarPair pair) {
        List<String> wanted = forms(pair.ofMarked());
        return changes(Phenomenon.TENSE)
                .filter(change -> !change.unmarks())
                .filter(change -> change.apply(pair.ofUnmarked()).stream()
                        .anyMatch(result -> forms(result).equals(wanted)))
                .map(Change::name)
                .findFirst();
    }

    /** The person of the first word that has one, and that the other sentence lacks. */
    private static Optional<String> personOfNewWord(Analysis sentence, Analysis other) {
        List<String> before = forms(other);
        return sentence.words().stream()
                .map(Word::reading)
                .filter(reading -> !before.contains(WordTest.lower(reading.form())))
                .flatMap(reading -> Stream.ofNullable(reading.features().tagNamed("Person")))
                .findFirst();
    }

    /** The words with their contractions undone. */
    private static List<String> forms(Analysis sentence) {
        return sentence.words().stream()
                .map(word -> WordTest.lower(word.reading().form()))
                .toList();
    }

    private int wordPair(String from, String to) {
        Edit edit = WORDS.edit(from, to);
        Set<List<String>> sides = Stream.of(edit.removed(), edit.added())
                .map(words -> words.stream().sorted().toList())
                .collect(Collectors.toSet());
        return wordPairs.computeIfAbsent(sides, unused -> wordPairs.size() + 1);
    }

    /** The number of sentences that have a step. */
    public int sentences() {
        return stepsFrom.size();
    }

    Stream<Step> all() {
        return stepsFrom.values().stream().flatMap(List::stream);
    }

    List<Step> from(int sentence) {
        return stepsFrom.getOrDefault(sentence, List.of());
    }

    /** Whether a step of that kind joins two sentences. */
    boolean leads(int from, int to, Step.Kind kind) {
        return from(from).stream()
                .anyMatch(step -> step.to() == to && step.kind().equals(kind));
    }

    /** Any sentence of the index, single-spaced. */
    public String text(int sentence) {
        return Normalization.singleSpaced(reader.text(sentence));
    }

    /** A step's words for people, such as {@code is → was}. */
    public String label(Step step) {
        return WORDS.edit(text(step.from()), text(step.to())).label();
    }

    Surface surface(int sentence) {
        return surfaces.computeIfAbsent(sentence, (int id) -> Surface.of(text(id), isNegative(analysis(id))));
    }

    Analysis analysis(int sentence) {
        return language.analyser().analyse(text(sentence));
    }

    private boolean isNegative(Analysis sentence) {
        return sentence.words().stream().anyMatch(word -> word.reading().is("Polarity=Neg"))
                || changes(Phenomenon.NEGATION)
                        .anyMatch(change ->
                                change.unmarks() && !change.apply(sentence).isEmpty());
    }

    private Stream<Change> changes(Phenomenon phenomenon) {
        return language.grammar().changes().stream()
                .filter(change -> change.phenomenon().equals(phenomenon.toString()));
    }
}

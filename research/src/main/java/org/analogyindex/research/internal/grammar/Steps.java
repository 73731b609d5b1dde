package org.analogyindex.research.internal.grammar;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.lookup.Analysis;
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
    private static final int MOST_CHARACTERS = 60;

    private static final int ENOUGH_SENTENCES = 20_000;

    /** Sentences are made from at most so many. */
    private static final int MOST_MODELS = 5000;

    private static final Differences WORDS = new Differences(Tokenizer.of(Scheme.WORD, false));

    private final IdReader reader;
    private final Language language;
    private final Changes changes;
    private final MadeSentences made;
    private final int inPairs;
    private final Map<Integer, List<Step>> stepsFrom = new LinkedHashMap<>();
    private final Int2ObjectMap<Analysis> analyses = new Int2ObjectOpenHashMap<>();
    private final Int2ObjectMap<Surface> surfaces = new Int2ObjectOpenHashMap<>();
    private final Map<Set<List<String>>, Integer> wordPairs = new HashMap<>();

    public Steps(IdIndex index, Language language) {
        reader = index.newReader();
        this.language = language;
        changes = new Changes(language);
        made = new MadeSentences(index, language);
        new GrammarPairs(index, language, List.of(Phenomenon.values()))
                .ofShortSentences(MOST_CHARACTERS)
                .forEachOrdered(this::add);
        inPairs = stepsFrom.size();
        if (isSparse()) {
            made.pairsWith(stepsFrom.keySet().stream().limit(MOST_MODELS).toList())
                    .forEach(this::add);
        }
    }

    private void add(GrammarPair pair) {
        String unmarked = text(pair.unmarked());
        String marked = text(pair.marked());
        if (Math.max(unmarked.length(), marked.length()) > MOST_CHARACTERS) {
            return;
        }
        changes.kindOf(pair).ifPresent(kind -> {
            Step step = new Step(
                    pair.unmarked(), pair.marked(), kind, wordPair(unmarked, marked), Changes.keepsContractions(pair));
            for (Step way : List.of(step, step.reversed())) {
                stepsFrom
                        .computeIfAbsent(way.from(), unused -> new ArrayList<>())
                        .add(way);
            }
        });
    }

    private int wordPair(String from, String to) {
        Edit edit = WORDS.edit(from, to);
        Set<List<String>> sides = Stream.of(edit.removed(), edit.added())
                .map(words -> words.stream().sorted().toList())
                .collect(Collectors.toSet());
        return wordPairs.computeIfAbsent(sides, unused -> wordPairs.size() + 1);
    }

    /** The number of sentences that have a step, with those that were made. */
    int sentences() {
        return stepsFrom.size();
    }

    /** The number of sentences of the index that have a step to another. */
    public int sentencesInPairs() {
        return inPairs;
    }

    /** Whether the corpus has too few pairs for a test of its own sentences alone. */
    boolean isSparse() {
        return inPairs < ENOUGH_SENTENCES;
    }

    /** Whether a sentence was made by the lexicon, and so may not be a choice. */
    public boolean isMade(int sentence) {
        return made.has(sentence);
    }

    boolean isAttested(Step step) {
        return !isMade(step.from()) && !isMade(step.to());
    }

    Stream<Step> all() {
        return stepsFrom.values().stream().flatMap(List::stream);
    }

    List<Step> from(int sentence) {
        return stepsFrom.getOrDefault(sentence, List.of());
    }

    /** Whether two sentences differ as the ends of a marking step of that kind do. Made sentences have no steps between them. */
    boolean differLike(int unmarked, int marked, Step.Kind kind) {
        return (isMade(unmarked) || isMade(marked))
                ? changes.between(
                                analysis(marked),
                                analysis(unmarked),
                                kind.phenomenon().toString(),
                                true)
                        .isPresent()
                : from(unmarked).stream()
                        .anyMatch(step -> step.to() == marked && step.kind().equals(kind));
    }

    /** Any sentence, single-spaced. */
    public String text(int sentence) {
        return isMade(sentence) ? made.text(sentence) : Normalization.singleSpaced(reader.text(sentence));
    }

    /** A step's words for people, such as {@code is → was}. */
    public String label(Step step) {
        return WORDS.edit(text(step.from()), text(step.to())).label();
    }

    Surface surface(int sentence) {
        return surfaces.computeIfAbsent(sentence, (int id) -> Surface.of(text(id), changes.isNegative(analysis(id))));
    }

    Analysis analysis(int sentence) {
        return analyses.computeIfAbsent(
                sentence, (int id) -> language.analyser().analyse(text(id)));
    }
}

package org.analogyindex.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.solver.internal.inflection.Endings;

/**
 * Mines questions as people ask them from a corpus in any language, from its pairs of sentences that differ in one word.
 * Two pairs whose words change their ending alike make a question with an answer. A pair that swaps a short word, and a
 * sentence that has that word only inside another, make a question with none: its D is empty.
 */
final class MinedQuestions {
    private static final int ANSWERABLE = 500;
    private static final int UNANSWERABLE = 250;

    private static final int SHORTEST_STEM = 3;
    private static final int LONGEST_ENDING = 3;
    private static final int FEWEST_STEMS = 4;
    private static final int LONGEST_SWAPPED_WORD = 4;
    private static final int LONGEST_SENTENCE = 14;
    private static final int MOST_FILLERS = 12;

    /** A sentence, and one of its words. */
    private record Filler(String word, List<String> sentence) {}

    /** Two sentences that differ only in the first one's word. */
    private record Pair(Filler first, List<String> second) {}

    private final Random random = new Random(1);
    private final Map<List<String>, String> texts = new LinkedHashMap<>();
    private final Map<Endings, List<Pair>> inflections = new LinkedHashMap<>();
    private final List<Pair> swaps = new ArrayList<>();

    private MinedQuestions() {}

    static List<Analogy> of(List<String> corpus, Tokenizer tokenizer) {
        MinedQuestions miner = new MinedQuestions();
        corpus.forEach(line -> miner.texts.putIfAbsent(tokenizer.tokens(line), line));
        miner.findPairs();
        List<Analogy> questions = miner.answerable();
        questions.addAll(miner.unanswerable());
        return questions;
    }

    private void findPairs() {
        Map<String, List<Filler>> frames = new LinkedHashMap<>();
        for (List<String> sentence : texts.keySet()) {
            for (int at = 0; at < sentence.size() && sentence.size() <= LONGEST_SENTENCE; at++) {
                List<String> frame = new ArrayList<>(sentence);
                String word = frame.set(at, "");
                if (sentence.size() > 2 && word.chars().allMatch(Character::isLetter)) {
                    frames.computeIfAbsent(String.join(" ", frame), key -> new ArrayList<>(1))
                            .add(new Filler(word, sentence));
                }
            }
        }
        for (List<Filler> fillers : frames.values()) {
            if (fillers.size() <= MOST_FILLERS) {
                fillers.forEach(x -> fillers.forEach(y -> addPair(x, y)));
            }
        }
        inflections
                .values()
                .removeIf(pairs ->
                        pairs.stream().map(pair -> pair.first.word).distinct().count() < FEWEST_STEMS);
    }

    private void addPair(Filler x, Filler y) {
        int stem = 0;
        while (x.word.regionMatches(stem, y.word, stem, 1)) {
            stem++;
        }
        if (stem >= SHORTEST_STEM
                && Math.max(x.word.length(), y.word.length()) - stem <= LONGEST_ENDING
                && !x.equals(y)) {
            inflections
                    .computeIfAbsent(
                            new Endings(x.word.substring(stem), y.word.substring(stem)), key -> new ArrayList<>())
                    .add(new Pair(x, y.sentence));
        } else if (stem == 0 && x.word.length() > 1 && x.word.length() <= LONGEST_SWAPPED_WORD) {
            swaps.add(new Pair(x, y.sentence));
        }
    }

    /** No answer is a term of another question, since the answers are left out of the index. */
    private List<Analogy> answerable() {
        List<List<Pair>> drawn = new ArrayList<>();
        inflections.values().forEach(pairs -> pairs.forEach(pair -> drawn.add(List.of(any(pairs), pair))));
        Collections.shuffle(drawn, random);
        List<Analogy> questions = new ArrayList<>();
        Set<List<String>> answers = new HashSet<>();
        Set<List<String>> terms = new HashSet<>();
        for (List<Pair> two : drawn) {
            Pair model = two.get(0);
            List<String> c = two.get(1).first.sentence;
            List<String> d = two.get(1).second;
            List<List<String>> given = List.of(model.first.sentence, model.second, c);
            boolean isFree = !terms.contains(d) && !given.contains(d) && Collections.disjoint(answers, given);
            if (questions.size() < ANSWERABLE && isFree && !c.contains(model.first.word) && answers.add(d)) {
                terms.addAll(given);
                questions.add(question(model, c, texts.getOrDefault(d, "")));
            }
        }
        return questions;
    }

    private List<Analogy> unanswerable() {
        List<List<String>> sentences = List.copyOf(texts.keySet());
        List<Analogy> questions = new ArrayList<>();
        for (int tries = 0; tries < 1_000_000 && !swaps.isEmpty() && questions.size() < UNANSWERABLE; tries++) {
            Pair model = any(swaps);
            List<String> c = any(sentences);
            if (!c.contains(model.first.word) && c.stream().anyMatch(word -> word.contains(model.first.word))) {
                questions.add(question(model, c, ""));
            }
        }
        return questions;
    }

    private Analogy question(Pair model, List<String> c, String d) {
        return new Analogy(
                texts.getOrDefault(model.first.sentence, ""),
                texts.getOrDefault(model.second, ""),
                texts.getOrDefault(c, ""),
                d);
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}

package org.analogyindex.research.internal.meaning;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.analogyindex.core.internal.formal.Distance;

/**
 * Ways to guess an answer with no knowledge of meaning. Synonyms tend to be alike in length, in frequency and in their
 * letters, so each of these beats chance unless the questions are chosen against it. Not thread-safe.
 */
public final class SurfaceCues {
    /** How much a choice's change looks like the example's, by one cue. */
    private interface Cue {
        double likeness(Looks example, Looks choice);
    }

    /**
     * A pair of texts on the surface.
     *
     * @param length how many characters it gains
     * @param frequency what it gains in the log frequencies of its words
     * @param rarest the log frequency of the rarest word in its telling phrase
     * @param letterPairs those of its telling phrase
     * @param letters the characters of its second text
     */
    private record Looks(int length, double frequency, double rarest, Set<String> letterPairs, List<String> letters) {}

    private static final List<Cue> CUES = List.of(
            (example, choice) -> -Math.abs(example.length - choice.length),
            (example, choice) -> -Math.abs(example.frequency - choice.frequency),
            (example, choice) -> -Math.abs(example.rarest - choice.rarest),
            (example, choice) -> example.letterPairs.stream()
                            .filter(choice.letterPairs::contains)
                            .count()
                    / Math.sqrt(choice.letterPairs.size()),
            (example, choice) -> sharedInOrder(example.letters, choice.letters));

    public static final int COUNT = CUES.size();

    private final ParallelCorpus corpus;
    private final ParallelCorpus.Side texts;
    private final Synonyms synonyms;
    private final Map<Rendering, Looks> looks = new HashMap<>();

    SurfaceCues(ParallelCorpus corpus, Synonyms synonyms) {
        this.corpus = corpus;
        texts = corpus.translations();
        this.synonyms = synonyms;
    }

    /** For each cue, its hits on a group beyond the one that guessing gets. Each example's answer is the choice in its place. */
    public double[] gains(List<Rendering> examples, List<Rendering> choices) {
        double[] gains = new double[COUNT];
        Arrays.fill(gains, -1);
        for (int cue = 0; cue < COUNT; cue++) {
            for (int i = 0; i < examples.size(); i++) {
                Cue guesser = CUES.get(cue);
                Looks example = looksOf(examples.get(i));
                List<Double> scores = choices.stream()
                        .map(choice -> guesser.likeness(example, looksOf(choice)))
                        .toList();
                Double best = Collections.max(scores);
                gains[cue] += scores.get(i).equals(best) ? 1.0 / Collections.frequency(scores, best) : 0;
            }
        }
        return gains;
    }

    private Looks looksOf(Rendering pair) {
        PhraseChange change = pair.change();
        return looks.computeIfAbsent(
                pair,
                unused -> new Looks(
                        length(change.added()) - length(change.removed()),
                        logFrequencies(change.added()).sum()
                                - logFrequencies(change.removed()).sum(),
                        logFrequencies(change.telling()).min().orElse(0),
                        texts.letterGrams(change.telling(), 2),
                        corpus.text(pair.toText())
                                .codePoints()
                                .mapToObj(Character::toString)
                                .toList()));
    }

    /** The share of two texts' letters that are in their longest common subsequence. */
    private static double sharedInOrder(List<String> x, List<String> y) {
        return 1 - (double) Distance.between(x, y) / (x.size() + y.size());
    }

    /** With a space after each word. */
    private int length(IntList phrase) {
        return phrase.intStream()
                .map(word -> texts.vocabulary().text(word).length() + 1)
                .sum();
    }

    private DoubleStream logFrequencies(IntList phrase) {
        return phrase.intStream().mapToDouble(word -> StrictMath.log(1 + synonyms.uses(word)));
    }
}

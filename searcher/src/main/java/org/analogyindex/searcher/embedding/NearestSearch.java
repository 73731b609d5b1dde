package org.analogyindex.searcher.embedding;

import it.unimi.dsi.fastutil.ints.IntComparator;
import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.jspecify.annotations.Nullable;

/**
 * One lookup. The rank of the right answer needs every sentence's score, so a graph of neighbours would save nothing:
 * this is one pass over the vectors, and its list is exact.
 */
final class NearestSearch {
    private static final int PART = 4096;

    private final MatchedVectors encoder;
    private final TextNumbering terms;
    private final List<Integer> inputs;
    private final List<Integer> answers;
    private final IntSet given;

    /** The score of each indexed sentence, or NaN if it has no vector. */
    private final float[] scores;

    NearestSearch(IndexStore store, MatchedVectors encoder, List<String> question, List<String> rightAnswers) {
        this.encoder = encoder;
        terms = new TextNumbering(store);
        inputs = question.stream().map(terms::of).toList();
        answers = rightAnswers.stream().map(terms::of).toList();
        given = new IntOpenHashSet(inputs);
        given.addAll(answers);
        scores = new float[store.size()];
    }

    Nearest run(int top) {
        VectorSummary summary = encoder.summary();
        List<String> missing = Stream.concat(inputs.stream(), answers.stream())
                .distinct()
                .filter(term -> row(term) < 0)
                .map(terms::text)
                .toList();
        if (inputs.stream().anyMatch(term -> row(term) < 0)) {
            return new Nearest(summary.name(), List.of(), null, summary.covered(), missing);
        }
        Parallel.run(Parallel.allCores(), (scores.length + PART - 1) / PART, () -> {
            Scorer scorer = new Scorer();
            return part -> {
                Deadline.check();
                for (int id = part * PART; id < Math.min(scores.length, (part + 1) * PART); id++) {
                    scores[id] = scorer.score(id);
                }
            };
        });
        return new Nearest(summary.name(), best(top), right(), summary.covered(), missing);
    }

    private synchronized int row(int term) {
        return encoder.rowOf(term, terms);
    }

    private List<Nearest.Neighbour> best(int top) {
        IntComparator worstFirst = (x, y) -> scores[x] != scores[y] ? Float.compare(scores[x], scores[y]) : y - x;
        IntHeapPriorityQueue kept = new IntHeapPriorityQueue(worstFirst);
        for (int id = 0; id < scores.length; id++) {
            boolean better = kept.size() < top || scores[id] > scores[kept.firstInt()];
            if (better && !Float.isNaN(scores[id]) && (!inputs.contains(id) || answers.contains(id))) {
                kept.enqueue(id);
                if (kept.size() > top) {
                    kept.dequeueInt();
                }
            }
        }
        List<Nearest.Neighbour> best = new ArrayList<>();
        while (!kept.isEmpty()) {
            int id = kept.dequeueInt();
            best.add(new Nearest.Neighbour(terms.text(id), scores[id], answers.contains(id)));
        }
        Collections.reverse(best);
        return best;
    }

    private Nearest.@Nullable Ranked right() {
        Scorer scorer = new Scorer();
        int best = -1;
        float score = Float.NEGATIVE_INFINITY;
        for (int answer : answers) {
            if (scorer.score(answer) > score) {
                best = answer;
                score = scorer.score(answer);
            }
        }
        if (best < 0) {
            return null;
        }
        float bar = ScoreFormula.bar(score);
        int rank = 1;
        boolean otherRivals = false;
        for (int id = 0; id < scores.length; id++) {
            if (!Float.isNaN(scores[id]) && !given.contains(id)) {
                otherRivals = true;
                rank += ScoreFormula.reaches(scores[id], bar) ? 1 : 0;
            }
        }
        int rankAllowed = rank;
        for (int input : given) {
            if (!answers.contains(input) && ScoreFormula.reaches(scorer.score(input), bar)) {
                rankAllowed++;
                rank += ScoreFormula.staysRival(scorer.score(input), score, otherRivals) ? 1 : 0;
            }
        }
        return new Nearest.Ranked(terms.text(best), score, rank, rankAllowed);
    }

    /** One thread's reader, and its copies of A, B and C. */
    private final class Scorer {
        private final VectorSet.Vectors vectors = encoder.set().vectors();
        private final float[] x = new float[Cosines.padded(encoder.set().dimension())];
        private final float[][] abc = new float[3][];

        Scorer() {
            Arrays.setAll(abc, i -> {
                vectors.read(row(inputs.get(i)), x);
                return x.clone();
            });
        }

        float score(int term) {
            int row = term < scores.length ? encoder.rowOf(term, terms) : row(term);
            if (row < 0) {
                return Float.NaN;
            }
            vectors.read(row, x);
            return ScoreFormula.ADD.score(Cosines.of(abc[0], x), Cosines.of(abc[1], x), Cosines.of(abc[2], x));
        }
    }
}

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.embedding.RankRules.Bars;
import org.analogyindex.searcher.internal.embedding.RankRules.Scored;

/** Scores every text that has a vector for one question, by 3cosadd. */
final class NearestSearch {
    /** The candidates that one thread scores at a time. */
    private static final int PART = 4096;

    /** The nearest texts, and the ranks of the best answer with A, B and C allowed and excluded. */
    record Ranking(List<Scored> nearest, Scored answer, int allowed, int excluded) {}

    private NearestSearch() {}

    /** Ranks the answers to the inputs A, B and C, and gives the {@code top} nearest texts that may be {@code listed}. */
    static Ranking rank(
            VectorSpace space, BitSet covered, IntList inputs, IntList answers, int top, IntPredicate listed) {
        int[] ids = covered.stream().toArray();
        float[] scores = scores(space, inputs, ids);
        Bars bars = new RankRules(covered, false).bars(inputs, answers, id -> scores[Arrays.binarySearch(ids, id)]);
        float bar = bars.allowed().height();
        int count = 0;
        for (float score : scores) {
            count += RankRules.reaches(score, bar) ? 1 : 0;
        }
        return new Ranking(
                best(ids, scores, top, listed),
                bars.allowed().answer(),
                bars.allowed().rank(count),
                bars.excluded().rank(count));
    }

    private static float[] scores(VectorSpace space, IntList inputs, int[] ids) {
        float[][] terms = new float[inputs.size()][space.length()];
        VectorSpace.Reader termReader = space.readers().get();
        for (int i = 0; i < terms.length; i++) {
            termReader.read(inputs.getInt(i), terms[i]);
        }
        boolean bIsA = inputs.getInt(1) == inputs.getInt(0);
        boolean cIsB = inputs.getInt(2) == inputs.getInt(1);
        float[] scores = new float[ids.length];
        Parallel.run(Parallel.allCores(), (ids.length + PART - 1) / PART, () -> {
            VectorSpace.Reader reader = space.readers().get();
            float[] vector = new float[space.length()];
            return part -> {
                Deadline.check();
                for (int i = part * PART; i < Math.min(ids.length, (part + 1) * PART); i++) {
                    reader.read(ids[i], vector);
                    float a = Cosines.of(terms[0], vector);
                    float b = bIsA ? a : Cosines.of(terms[1], vector);
                    float c = cIsB ? b : Cosines.of(terms[2], vector);
                    scores[i] = Cosines.offset(a, b, c);
                }
            };
        });
        return scores;
    }

    /** The texts with the highest scores, the best first. Of equal ones, the earlier comes first. */
    private static List<Scored> best(int[] ids, float[] scores, int top, IntPredicate listed) {
        IntHeapPriorityQueue worstFirst = new IntHeapPriorityQueue(
                (x, y) -> scores[x] != scores[y] ? Float.compare(scores[x], scores[y]) : y - x);
        for (int i = 0; i < ids.length; i++) {
            if ((worstFirst.size() < top || scores[i] > scores[worstFirst.firstInt()]) && listed.test(ids[i])) {
                worstFirst.enqueue(i);
                if (worstFirst.size() > top) {
                    worstFirst.dequeueInt();
                }
            }
        }
        Scored[] best = new Scored[worstFirst.size()];
        for (int place = best.length - 1; place >= 0; place--) {
            int i = worstFirst.dequeueInt();
            best[place] = new Scored(ids[i], scores[i]);
        }
        return List.of(best);
    }
}

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.Queries.Query;
import org.analogyindex.searcher.internal.embedding.QueryVectors.Scored;
import org.analogyindex.searcher.internal.embedding.RankRules.Bars;

/** Ranks the answers of questions in one space: many in batches that fit the heap, or one with its nearest texts. */
public final class Ranker {
    /** The candidates that one thread scores at a time, for a single question. */
    private static final int PART = 4096;

    /** One question's nearest texts, and the ranks of its best answer with A, B and C allowed and excluded. */
    record Ranking(List<Scored> nearest, Scored answer, int allowed, int excluded) {}

    private final VectorSpace space;
    private final BitSet covered;
    private final long memory;
    private final int threads;

    /** Prepares to rank among the {@code covered} texts, in at most a quarter of the heap. */
    public Ranker(VectorSpace space, BitSet covered, int threads) {
        this(space, covered, threads, BatchRanker.memory());
    }

    /** The same, in batches of about so many bytes. No rank depends on them. */
    public Ranker(VectorSpace space, BitSet covered, int threads, long memory) {
        this.space = space;
        this.covered = covered;
        this.memory = memory;
        long tileBytes = (long) Float.BYTES * RankCounter.WIDTH * space.length();
        this.threads = (int) Math.max(1, Math.min(threads, memory / 2 / tileBytes));
    }

    /** Ranks by each method. Among all candidates, it tells progress of each one scored for each question. */
    public List<Ranks> rank(RankJob job, List<Method> methods, Progress progress) {
        return new BatchRanker(() -> new QueryVectors(space, covered), covered, threads, memory)
                .rank(job, methods, progress);
    }

    /** The same by a baseline that counts the words, bigrams or character trigrams of the {@code covered} texts. */
    public static Ranks rankByCounts(
            RankJob job, Method baseline, TextNumbering texts, BitSet covered, int threads, Progress progress) {
        FeatureCounts counts = new FeatureCounts(baseline, texts, covered, threads);
        return new BatchRanker(() -> new CountQueries(counts), covered, threads, BatchRanker.memory())
                .rank(job, List.of(baseline), progress)
                .get(0);
    }

    /** Ranks one question by 3cosadd, and gives the {@code top} nearest of the texts that may be {@code listed}. */
    Ranking rankOne(NumberedQuestion question, int top, IntPredicate listed) {
        QueryVectors queries = new QueryVectors(space, covered);
        Query query = queries.of(question, Method.ADD);
        Bars bars = new RankRules(covered, false).bars(question, queries.scorer(query));
        int[] candidates = covered.stream().toArray();
        float[] scores = scores(queries, query, candidates);
        float bar = bars.allowed().height();
        int count = 0;
        for (float score : scores) {
            count += ScoreFormula.reaches(score, bar) ? 1 : 0;
        }
        return new Ranking(
                best(candidates, scores, top, listed),
                bars.allowed().answer(),
                bars.allowed().rank(count),
                bars.excluded().rank(count));
    }

    private float[] scores(QueryVectors queries, Query query, int[] ids) {
        float[] scores = new float[ids.length];
        Parallel.run(threads, (ids.length + PART - 1) / PART, () -> {
            VectorSpace.Reader reader = space.readers().get();
            float[] vector = new float[space.length()];
            return part -> {
                Deadline.check();
                for (int i = part * PART; i < Math.min(ids.length, (part + 1) * PART); i++) {
                    reader.read(ids[i], vector);
                    scores[i] = queries.score(query, vector);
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

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntHeapPriorityQueue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.QueryVectors.Query;
import org.analogyindex.searcher.internal.embedding.QueryVectors.Scored;
import org.analogyindex.searcher.internal.embedding.RankRules.Bars;

/** Ranks the answers of questions in one space: many in batches that fit the heap, or one with its nearest texts. */
public final class Ranker {
    /** The bytes that a query takes while it waits for its count. */
    private static final int QUERY_BYTES = 320;

    /** The candidates that one thread scores at a time, for a single question. */
    private static final int PART = 4096;

    /** One question's nearest texts, and the ranks of its best answer with A, B and C allowed and excluded. */
    record Ranking(List<Scored> nearest, Scored answer, int allowed, int excluded) {}

    /** A query that waits for its counts, and the places of those and of its top rival in the counter. */
    private record Waiting(Bars bars, int allowed, int excluded, int rival) {}

    private final VectorSpace space;
    private final BitSet covered;
    private final int[] candidates;
    private final long memory;
    private final int threads;

    /** Prepares to rank among the {@code covered} texts, in at most a quarter of the heap. */
    public Ranker(VectorSpace space, BitSet covered, int threads) {
        this(space, covered, threads, memory());
    }

    /** The same, in batches of about so many bytes. No rank depends on them. */
    public Ranker(VectorSpace space, BitSet covered, int threads, long memory) {
        this.space = space;
        this.covered = covered;
        this.memory = memory;
        candidates = covered.stream().toArray();
        long tileBytes = (long) Float.BYTES * RankCounter.WIDTH * space.length();
        this.threads = (int) Math.max(1, Math.min(threads, memory / 2 / tileBytes));
    }

    /** The bytes that ranking may use. */
    static long memory() {
        return Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);
    }

    /** Ranks by each method. Among all candidates, it tells progress of each one scored for each question. */
    public List<Ranks> rank(RankJob job, List<Method> methods, Progress progress) {
        List<Ranks> ranks =
                methods.stream().map(method -> new Ranks(method, job)).toList();
        for (int first = 0; first < job.questions().size(); ) {
            first = job.isMultipleChoice() ? rankChoices(job, first, ranks) : rankBatch(job, first, ranks, progress);
        }
        return ranks;
    }

    private int rankChoices(RankJob job, int first, List<Ranks> ranks) {
        QueryVectors queries = new QueryVectors(space, covered);
        int end = first;
        do {
            NumberedQuestion question = job.questions().get(end);
            for (Ranks one : ranks) {
                RankRules.recordChoices(one, end, question, queries.scorer(queries.of(question, one.method())));
            }
        } while (++end < job.questions().size() && bytes(queries) < memory);
        return end;
    }

    private int rankBatch(RankJob job, int first, List<Ranks> ranks, Progress progress) {
        QueryVectors queries = new QueryVectors(space, covered);
        RankRules rules = new RankRules(covered, job.excludesAnswers());
        RankCounter counter = new RankCounter();
        List<Waiting> waiting = new ArrayList<>();
        int end = first;
        do {
            NumberedQuestion question = job.questions().get(end);
            for (Ranks one : ranks) {
                Query query = queries.of(question, one.method());
                Bars bars = rules.bars(question, queries.scorer(query));
                int allowed = counter.add(query, bars.allowed().height());
                int excluded = bars.excluded().height() == bars.allowed().height()
                        ? allowed
                        : counter.add(query, bars.excluded().height());
                int rival = job.predicts() ? counter.watch(query, question::isRival) : -1;
                waiting.add(new Waiting(bars, allowed, excluded, rival));
            }
        } while (++end < job.questions().size()
                && bytes(queries) + threads * counter.rowBytes() + (long) waiting.size() * QUERY_BYTES < memory);
        long size = (long) end - first;
        counter.run(space, candidates, threads, tile -> progress.advance(size * tile));
        for (int i = 0; i < waiting.size(); i++) {
            int place = first + i / ranks.size();
            record(ranks.get(i % ranks.size()), place, job.questions().get(place), waiting.get(i), counter);
        }
        return end;
    }

    private static void record(Ranks ranks, int place, NumberedQuestion question, Waiting query, RankCounter counter) {
        RankRules.record(ranks, place, query.bars, counter.count(query.allowed), counter.count(query.excluded));
        if (query.rival >= 0) {
            int top = ranks.of(CandidateSet.EXCLUDED)[place] == 1
                    ? query.bars.excluded().answer().id()
                    : counter.top(query.rival);
            // With no other rival, the miss was a tie with A, B or C.
            ranks.predictions()[place] = top >= 0
                    ? top
                    : question.wrongInputs().intStream().findFirst().orElse(question.a());
        }
    }

    private long bytes(QueryVectors queries) {
        return (long) queries.size() * Float.BYTES * space.length();
    }

    /** Ranks one question by 3cosadd, and gives the {@code top} nearest of the texts that may be {@code listed}. */
    Ranking rankOne(NumberedQuestion question, int top, IntPredicate listed) {
        QueryVectors queries = new QueryVectors(space, covered);
        Query query = queries.of(question, Method.ADD);
        Bars bars = new RankRules(covered, false).bars(question, queries.scorer(query));
        float[] scores = scores(query, candidates);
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

    private float[] scores(Query query, int[] ids) {
        float[] scores = new float[ids.length];
        Parallel.run(threads, (ids.length + PART - 1) / PART, () -> {
            VectorSpace.Reader reader = space.readers().get();
            float[] vector = new float[space.length()];
            return part -> {
                Deadline.check();
                for (int i = part * PART; i < Math.min(ids.length, (part + 1) * PART); i++) {
                    reader.read(ids[i], vector);
                    scores[i] = query.score(vector);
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

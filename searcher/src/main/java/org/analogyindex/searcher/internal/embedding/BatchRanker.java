package org.analogyindex.searcher.internal.embedding;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.Queries.Query;
import org.analogyindex.searcher.internal.embedding.RankRules.Bars;

/** Ranks many questions, on dense or sparse vectors, in batches that fit a given memory. */
final class BatchRanker {
    /** The bytes that a query takes while it waits for its count. */
    private static final int QUERY_BYTES = 320;

    /** A query that waits for its counts, and the places of those and of its top rival in the counter. */
    private record Waiting(Bars bars, int allowed, int excluded, int rival) {}

    /** The methods whose query is B - A + C. */
    private static final Set<Method> OFFSETS =
            EnumSet.of(Method.ADD, Method.RANDOM_BAG, Method.WORD_COUNTS, Method.BIGRAM_COUNTS, Method.TRIGRAM_COUNTS);

    private final Supplier<Queries> batches;
    private final BitSet covered;
    private final int[] candidates;
    private final int threads;
    private final long memory;

    BatchRanker(Supplier<Queries> batches, BitSet covered, int threads, long memory) {
        this.batches = batches;
        this.covered = covered;
        this.threads = threads;
        this.memory = memory;
        candidates = covered.stream().toArray();
    }

    /** The bytes that a batch may use by default. */
    static long memory() {
        return Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);
    }

    /** Ranks by each method. Among all candidates, it tells progress of each one scored for each question. */
    List<Ranks> rank(RankJob job, List<Method> methods, Progress progress) {
        List<Ranks> ranks =
                methods.stream().map(method -> new Ranks(method, job)).toList();
        for (int first = 0; first < job.questions().size(); ) {
            first = job.isMultipleChoice() ? rankChoices(job, first, ranks) : rankBatch(job, first, ranks, progress);
        }
        return ranks;
    }

    private int rankChoices(RankJob job, int first, List<Ranks> ranks) {
        Queries queries = batches.get();
        int end = first;
        do {
            NumberedQuestion question = job.questions().get(end);
            for (Ranks one : ranks) {
                RankRules.recordChoices(one, end, question, queries.scorer(queries.of(question, one.method())));
            }
        } while (++end < job.questions().size() && queries.bytes() < memory);
        return end;
    }

    private int rankBatch(RankJob job, int first, List<Ranks> ranks, Progress progress) {
        Queries queries = batches.get();
        RankRules rules = new RankRules(covered, job.excludesAnswers());
        RankCounter counter = new RankCounter(queries);
        List<Waiting> waiting = new ArrayList<>();
        int end = first;
        do {
            NumberedQuestion question = job.questions().get(end);
            for (Ranks one : ranks) {
                Query query = queries.of(question, one.method());
                RankRules.Scorer scorer = queries.scorer(query);
                Bars bars = rules.bars(question, scorer);
                float bar = bars.allowed().height();
                int allowed = OFFSETS.contains(one.method())
                        ? counter.addNear(query, bar, bars.allowed().answer().id(), squaredLength(question, scorer))
                        : counter.add(query, bar);
                float lower = bars.excluded().height();
                int excluded = lower == bar || bars.excluded().answer().id() < 0 ? allowed : counter.add(query, lower);
                int rival = job.predicts() ? counter.watch(query, question::isRival) : -1;
                waiting.add(new Waiting(bars, allowed, excluded, rival));
            }
        } while (++end < job.questions().size()
                && queries.bytes() + threads * counter.rowBytes() + (long) waiting.size() * QUERY_BYTES < memory);
        long size = (long) end - first;
        counter.run(candidates, threads, tile -> progress.advance(size * tile));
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

    /** The product of B - A + C with itself. */
    private static float squaredLength(NumberedQuestion question, RankRules.Scorer scorer) {
        return scorer.score(question.b()) - scorer.score(question.a()) + scorer.score(question.c());
    }
}

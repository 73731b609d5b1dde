package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntIterator;
import it.unimi.dsi.fastutil.ints.IntList;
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
    private static final int QUERY_BYTES = 128;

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
        long bytesPerQuestion = (long) QUERY_BYTES * ranks.size() * (job.predicts() ? 3 : 1);
        IntList places = new IntArrayList();
        int end = first;
        do {
            for (Ranks one : ranks) {
                start(one, end, job, queries, rules, counter, places);
            }
        } while (++end < job.questions().size()
                && queries.bytes() + threads * counter.rowBytes() + (end - first) * bytesPerQuestion < memory);
        long size = (long) end - first;
        counter.run(candidates, threads, tile -> progress.advance(size * tile));
        IntIterator next = places.iterator();
        for (int place = first; place < end; place++) {
            for (Ranks one : ranks) {
                finish(one, place, job, counter, next);
            }
        }
        return end;
    }

    /** Sets a question's ranks to their corrections, and lists the counter's places of what they still lack. */
    private static void start(
            Ranks ranks,
            int place,
            RankJob job,
            Queries queries,
            RankRules rules,
            RankCounter counter,
            IntList places) {
        NumberedQuestion question = job.questions().get(place);
        Query query = queries.of(question, ranks.method());
        RankRules.Scorer scorer = queries.scorer(query);
        Bars bars = rules.bars(question, scorer);
        float bar = bars.allowed().height();
        int allowed = OFFSETS.contains(ranks.method())
                ? counter.addNear(query, bar, bars.allowed().answer().id(), squaredLength(question, scorer))
                : counter.add(query, bar);
        ranks.of(CandidateSet.ALLOWED)[place] = bars.allowed().correction();
        places.add(allowed);
        RankRules.Bar excluded = bars.excluded();
        if (excluded.answer().id() < 0) {
            ranks.of(CandidateSet.EXCLUDED)[place] = Ranks.EXCLUDED_ANSWER;
        } else {
            ranks.of(CandidateSet.EXCLUDED)[place] = excluded.correction();
            places.add(excluded.height() == bar ? allowed : counter.add(query, excluded.height()));
        }
        if (job.predicts()) {
            ranks.predictions()[place] = excluded.answer().id();
            places.add(counter.watch(query, question::isRival));
        }
    }

    /** Adds the counts, taking their places in the order in which {@link #start} listed them. */
    private static void finish(Ranks ranks, int place, RankJob job, RankCounter counter, IntIterator places) {
        ranks.of(CandidateSet.ALLOWED)[place] += counter.count(places.nextInt());
        int[] excluded = ranks.of(CandidateSet.EXCLUDED);
        if (excluded[place] != Ranks.EXCLUDED_ANSWER) {
            excluded[place] += counter.count(places.nextInt());
        }
        int rival = job.predicts() ? counter.top(places.nextInt()) : -1;
        if (job.predicts() && excluded[place] > 1) {
            NumberedQuestion question = job.questions().get(place);
            // With no other rival, the miss was a tie with A, B or C.
            ranks.predictions()[place] = rival >= 0
                    ? rival
                    : question.wrongInputs().intStream().findFirst().orElse(question.a());
        }
    }

    /** The product of B - A + C with itself. */
    private static float squaredLength(NumberedQuestion question, RankRules.Scorer scorer) {
        return scorer.score(question.b()) - scorer.score(question.a()) + scorer.score(question.c());
    }
}

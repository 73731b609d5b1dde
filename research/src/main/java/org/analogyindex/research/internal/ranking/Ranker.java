package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntIterator;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.research.internal.ranking.Queries.Query;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.RankRules;
import org.analogyindex.searcher.internal.embedding.RankRules.Bars;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.embedding.VectorSpace;

/** Ranks many questions, on dense or sparse vectors, in batches that fit the heap. */
public final class Ranker {
    /** The most memory that a batch asks for. */
    private static final long MOST_BYTES = 1L << 30;

    /** The bytes that a query takes while it waits for its count. */
    private static final int QUERY_BYTES = 128;

    /** The methods whose query is B - A + C. */
    private static final Set<Method> OFFSETS =
            EnumSet.of(Method.ADD, Method.RANDOM_BAG, Method.WORD_COUNTS, Method.BIGRAM_COUNTS, Method.TRIGRAM_COUNTS);

    private final Supplier<Queries> batches;
    private final long tileBytes;
    private final BitSet covered;
    private final int[] candidates;
    private final int mostThreads;

    private Ranker(Supplier<Queries> batches, long tileBytes, BitSet covered, int mostThreads) {
        this.batches = batches;
        this.tileBytes = tileBytes;
        this.covered = covered;
        this.mostThreads = mostThreads;
        candidates = covered.stream().toArray();
    }

    /** Ranks among the {@code covered} texts, by their vectors. */
    public static Ranker of(VectorSpace space, BitSet covered, int threads) {
        long tileBytes = (long) Float.BYTES * RankCounter.WIDTH * space.length();
        return new Ranker(() -> new QueryVectors(space, covered), tileBytes, covered, threads);
    }

    /** Ranks by a baseline that counts the words, bigrams or character trigrams of the {@code covered} texts. */
    public static Ranks rankByCounts(
            RankJob job, Method baseline, TextNumbering texts, BitSet covered, int threads, Progress progress) {
        FeatureCounts counts = new FeatureCounts(baseline, texts, covered, threads);
        return new Ranker(() -> new CountQueries(counts), (long) Float.BYTES * RankCounter.WIDTH, covered, threads)
                .rank(job, List.of(baseline), progress)
                .get(0);
    }

    /** Ranks multiple choice by scores that come from elsewhere. */
    public static Ranks rankByScores(RankJob job, Function<NumberedQuestion, RankRules.Scorer> scorers) {
        Ranks ranks = new Ranks(Method.SCORES, job);
        for (int place = 0; place < job.questions().size(); place++) {
            NumberedQuestion question = job.questions().get(place);
            ranks.recordChoices(place, question, scorers.apply(question));
        }
        return ranks;
    }

    /** Ranks by each method. Among all candidates, it tells progress of each one scored for each question. */
    public List<Ranks> rank(RankJob job, List<Method> methods, Progress progress) {
        try (Heap.Reservation reserved = new Heap.Reservation()) {
            return rank(job, methods, reserved.addUpTo(MOST_BYTES), progress);
        }
    }

    /** The same, in batches of about so many bytes. No rank depends on them. */
    public List<Ranks> rank(RankJob job, List<Method> methods, long memory, Progress progress) {
        List<Ranks> ranks =
                methods.stream().map(method -> new Ranks(method, job)).toList();
        for (int first = 0; first < job.questions().size(); ) {
            first = job.isMultipleChoice()
                    ? rankChoices(job, first, ranks, memory)
                    : rankBatch(job, first, ranks, memory, progress);
        }
        return ranks;
    }

    private int rankChoices(RankJob job, int first, List<Ranks> ranks, long memory) {
        Queries queries = batches.get();
        int end = first;
        do {
            NumberedQuestion question = job.questions().get(end);
            for (Ranks one : ranks) {
                one.recordChoices(end, question, queries.scorer(queries.of(question, one.method())));
            }
        } while (++end < job.questions().size() && queries.bytes() < memory);
        return end;
    }

    private int rankBatch(RankJob job, int first, List<Ranks> ranks, long memory, Progress progress) {
        int threads = (int) Math.max(1, Math.min(mostThreads, memory / 2 / tileBytes));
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
        NumberedQuestion question = asSeenBy(ranks.method(), job.questions().get(place));
        Query query = queries.of(question, ranks.method());
        RankRules.Scorer scorer = queries.scorer(query);
        Bars bars = rules.bars(question.inputs(), question.answers(), scorer);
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
            NumberedQuestion question = asSeenBy(ranks.method(), job.questions().get(place));
            // With no other rival, the miss was a tie with A, B or C.
            ranks.predictions()[place] = rival >= 0
                    ? rival
                    : RankRules.wrongInputs(question.inputs(), question.answers())
                            .intStream()
                            .findFirst()
                            .orElse(question.a());
        }
    }

    private static NumberedQuestion asSeenBy(Method method, NumberedQuestion question) {
        return method == Method.LRCOS ? question.withoutExample() : question;
    }

    /** The product of B - A + C with itself. */
    private static float squaredLength(NumberedQuestion question, RankRules.Scorer scorer) {
        return scorer.score(question.b()) - scorer.score(question.a()) + scorer.score(question.c());
    }
}

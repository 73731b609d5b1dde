package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.embedding.Method;

/**
 * Ranks answers by a baseline that counts words, bigrams or character trigrams. Where the answer scores well, {@link
 * CountQuery} rules out most candidates unseen. Elsewhere every candidate is scored, from rows of cosines that are kept
 * for the questions that follow. Both ways give the same rank.
 */
public final class CountRanker {
    private static final int PART = 512;
    private static final int WIDTH = RankCounter.WIDTH;

    /** Among this few candidates, adding whole rows is quicker than planning a search. */
    private static final int FEW = 4 * WIDTH;

    private final Method baseline;
    private final BitSet covered;
    private final FeatureCounts space;
    private final int[] candidates;
    private final int threads;

    /** Counts the features of the {@code covered} texts, which are the candidates. */
    public CountRanker(Method baseline, TextNumbering texts, BitSet covered, int threads) {
        this.baseline = baseline;
        this.covered = covered;
        this.threads = threads;
        space = new FeatureCounts(baseline, texts, covered, threads);
        candidates = covered.stream().toArray();
    }

    /** Ranks the questions, and tells progress of each. It makes no predictions. */
    public Ranks rank(RankJob job, Progress progress) {
        Ranks ranks = new Ranks(baseline, new RankJob(job.questions(), job.excludesAnswers(), false));
        RankRules rules = new RankRules(covered, job.excludesAnswers());
        int size = job.questions().size();
        Parallel.run(threads, (size + PART - 1) / PART, () -> {
            Worker worker = new Worker(rules, ranks);
            return part -> {
                int end = Math.min(size, (part + 1) * PART);
                for (int i = part * PART; i < end; i++) {
                    worker.rank(i, job.questions().get(i));
                }
                progress.advance(end - (long) part * PART);
            };
        });
        return ranks;
    }

    private final class Worker {
        private final RankRules rules;
        private final Ranks ranks;
        private final CountQuery query = new CountQuery(space);
        private final int[] dots = new int[space.features.length];
        private final int[] marks = new int[WIDTH];
        private final int tiles = (candidates.length + WIDTH - 1) / WIDTH;

        /** Each text's cosines with all candidates, by tile. The row that was used longest ago is first. */
        private final Int2ObjectLinkedOpenHashMap<int[][]> rows = new Int2ObjectLinkedOpenHashMap<>();

        private final long mostRows =
                Math.max(3, Ranker.memory() / 2 / threads / ((long) Integer.BYTES * WIDTH * Math.max(1, tiles)));

        Worker(RankRules rules, Ranks ranks) {
            this.rules = rules;
            this.ranks = ranks;
        }

        void rank(int place, NumberedQuestion question) {
            query.ask(question);
            if (question.hasChoices()) {
                RankRules.recordChoices(ranks, place, question, query);
                return;
            }
            RankRules.Bars bars = rules.bars(question, query);
            float allowed = bars.allowed().height();
            float excluded = bars.excluded().height();
            int count = reaching(question, allowed);
            RankRules.record(ranks, place, bars, count, excluded == allowed ? count : reaching(question, excluded));
        }

        private int reaching(NumberedQuestion question, float bar) {
            int count = candidates.length <= FEW ? CountQuery.TOO_MANY : query.reaching(bar);
            if (count != CountQuery.TOO_MANY) {
                return count;
            }
            int[][] a = row(question.a());
            int[][] b = row(question.b());
            int[][] c = row(question.c());
            int fixedBar = FixedPoint.bar(bar);
            count = 0;
            for (int tile = 0; tile < tiles; tile++) {
                int size = Math.min(WIDTH, candidates.length - tile * WIDTH);
                count += FixedPoint.reaching(a[tile], b[tile], c[tile], size, fixedBar, marks);
            }
            return count;
        }

        private int[][] row(int text) {
            int[][] row = rows.getAndMoveToLast(text);
            if (row == null) {
                row = rows.size() < mostRows ? new int[tiles][WIDTH] : rows.removeFirst();
                fill(row, text);
                rows.put(text, row);
            }
            return row;
        }

        private void fill(int[][] row, int text) {
            Arrays.fill(dots, 0);
            for (int feature : space.features[text]) {
                for (int id : space.postings[feature]) {
                    dots[id]++;
                }
            }
            for (int j = 0; j < candidates.length; j++) {
                row[j / WIDTH][j % WIDTH] = FixedPoint.of(space.cosine(dots[candidates[j]], text, candidates[j]));
            }
        }
    }
}

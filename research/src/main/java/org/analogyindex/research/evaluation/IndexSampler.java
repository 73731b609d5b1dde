package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Lazy;
import org.analogyindex.research.internal.ClusteredAnalogies;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.text.Differences;
import org.jspecify.annotations.Nullable;

/**
 * Asks an index's analogies four ways each: all of them, or past a limit a uniform sample of exactly that size. Finding
 * an analogy's cluster takes a walk over all analogies, so a small sample of a huge index is drawn by {@link AnalogyDraw},
 * and counts each ratio class as one cluster.
 */
final class IndexSampler implements ClusteredAnalogies.Visitor {
    /** Up to this many analogies, the walk takes a second or two. */
    private static final long ALWAYS_WALKED = 2_000_000;

    /** Trying a slot costs about as much as walking past so many analogies. */
    private static final int TRY_COST = 4;

    private final IdReader context;
    private final Phenomena rules;
    private final SplittableRandom random;
    private final List<NumberedQuestion> questions = new ArrayList<>();
    private long unseen;
    private long wanted;
    private int cluster;
    private IntList pairs = IntList.of();
    private IntList backwards = IntList.of();
    private NumberedQuestion.@Nullable Labels labels;

    private IndexSampler(IdIndex ids, Phenomena rules, int limit, long seed) {
        this.rules = rules;
        context = ids.newReader();
        random = new SplittableRandom(seed);
        unseen = ids.statistics().analogies().count();
        wanted = limit;
    }

    static List<NumberedQuestion> of(IdIndex ids, Phenomena rules, int limit, long seed, Progress progress) {
        IndexSampler sample = new IndexSampler(ids, rules, limit, seed);
        AnalogyDraw draw = sample.unseen > ALWAYS_WALKED ? new AnalogyDraw(sample.context) : null;
        if (draw != null && TRY_COST * draw.tries(limit) < sample.unseen) {
            draw.draw(limit, seed, progress).forEach(sample::askDrawn);
            return sample.questions;
        }
        progress.stage("Choosing questions", sample.unseen);
        ClusteredAnalogies.forEach(ids, progress, sample);
        return sample.questions;
    }

    @Override
    public void cluster(int number, IntList members) {
        cluster = number;
        pairs = members;
        labels = null;
    }

    // Selection sampling: each analogy is taken with the chance of those still wanted among those still to come.
    @Override
    public void analogy(int a, int b, int c, int d) {
        if (random.nextLong(unseen--) >= wanted) {
            return;
        }
        wanted--;
        ask(new IndexedQuestion(a, b, c, d));
    }

    @SuppressWarnings("ReferenceEquality") // The analogies of a class share one list, which may be very long.
    private void askDrawn(AnalogyDraw.Drawn drawn) {
        if (drawn.pairs() != pairs) {
            cluster(drawn.classNumber() + 1, drawn.pairs());
        }
        ask(drawn.analogy());
    }

    private void ask(IndexedQuestion analogy) {
        if (labels == null) {
            labels = clusterLabels(analogy);
            backwards = new IntArrayList(pairs.size());
            for (int i = 0; i < pairs.size(); i++) {
                backwards.add(pairs.getInt(i ^ 1));
            }
        }
        int way = 0;
        for (IndexedQuestion asked : analogy.fourWays()) {
            IntList facing = way++ % 2 == 0 ? pairs : backwards;
            questions.add(new NumberedQuestion(
                    asked.a(),
                    asked.b(),
                    asked.c(),
                    asked.answers(context),
                    IntList.of(),
                    IntList.of(),
                    facing,
                    labels));
        }
    }

    /** All pairs of a cluster have one edit, so the first analogy that is asked gives the phenomenon of them all. */
    private NumberedQuestion.Labels clusterLabels(IndexedQuestion first) {
        String edit = new Differences(context.tokenizer())
                .edit(context.text(pairs.getInt(0)), context.text(pairs.getInt(1)))
                .label();
        String low = context.text(Math.min(first.a(), first.b()));
        String high = context.text(Math.max(first.a(), first.b()));
        return new NumberedQuestion.Labels(cluster, null, edit, new Lazy<>(() -> rules.label(low, high))::get, null);
    }
}

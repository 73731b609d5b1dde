package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.analogyindex.core.Progress;
import org.analogyindex.research.internal.ClusteredAnalogies;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.searcher.internal.embedding.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.QuestionGroup;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.store.internal.sentences.IndexStore;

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

    private final QueryContext context;
    private final SplittableRandom random;
    private final List<NumberedQuestion> questions = new ArrayList<>();
    private long unseen;
    private long wanted;
    private int cluster;
    private IntList pairs = IntList.of();
    private List<QuestionGroup> directions = List.of();

    private IndexSampler(IndexStore store, int limit, long seed) {
        context = new QueryContext(store);
        random = new SplittableRandom(seed);
        unseen = store.manifest().statistics().analogies().count();
        wanted = limit;
    }

    static List<NumberedQuestion> of(IndexStore store, int limit, long seed, Progress progress) {
        IndexSampler sample = new IndexSampler(store, limit, seed);
        AnalogyDraw draw = sample.unseen > ALWAYS_WALKED ? new AnalogyDraw(sample.context) : null;
        if (draw != null && TRY_COST * draw.tries(limit) < sample.unseen) {
            draw.draw(limit, seed, progress).forEach(sample::askDrawn);
            return sample.questions;
        }
        progress.stage("Choosing questions", sample.unseen);
        ClusteredAnalogies.forEach(store, progress, sample);
        return sample.questions;
    }

    @Override
    public void cluster(int number, IntList members) {
        cluster = number;
        pairs = members;
        directions = List.of();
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
        if (directions.isEmpty()) {
            directions = bothDirections();
        }
        int way = 0;
        for (IndexedQuestion asked : analogy.fourWays()) {
            QuestionGroup group = directions.get(way++ % 2);
            questions.add(new NumberedQuestion(
                    asked.a(), asked.b(), asked.c(), asked.answers(context), group, IntList.of(), IntList.of()));
        }
    }

    private List<QuestionGroup> bothDirections() {
        String edit = new Differences(context.tokenizer())
                .edit(context.texts().of(pairs.getInt(0)), context.texts().of(pairs.getInt(1)))
                .label();
        IntList backwards = new IntArrayList(pairs.size());
        for (int i = 0; i < pairs.size(); i++) {
            backwards.add(pairs.getInt(i ^ 1));
        }
        return List.of(new QuestionGroup(cluster, edit, pairs), new QuestionGroup(cluster, edit, backwards));
    }
}

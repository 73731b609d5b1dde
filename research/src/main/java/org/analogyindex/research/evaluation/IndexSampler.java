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

/** Asks an index's analogies four ways each: all of them, or past a limit a uniform sample of exactly that size. */
final class IndexSampler implements ClusteredAnalogies.Visitor {
    private final QueryContext context;
    private final SplittableRandom random;
    private final List<NumberedQuestion> questions = new ArrayList<>();
    private long unseen;
    private long wanted;
    private int cluster;
    private IntList pairs = IntList.of();
    private List<QuestionGroup> directions = List.of();

    private IndexSampler(IndexStore store, long limit, long seed) {
        context = new QueryContext(store);
        random = new SplittableRandom(seed);
        unseen = store.manifest().statistics().analogies().count();
        wanted = limit;
    }

    static List<NumberedQuestion> of(IndexStore store, long limit, long seed, Progress progress) {
        IndexSampler sample = new IndexSampler(store, limit, seed);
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
        if (directions.isEmpty()) {
            directions = bothDirections();
        }
        int way = 0;
        for (IndexedQuestion asked : new IndexedQuestion(a, b, c, d).fourWays()) {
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

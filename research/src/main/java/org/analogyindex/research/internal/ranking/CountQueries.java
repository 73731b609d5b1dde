package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.RankRules;
import org.apache.lucene.search.Query;

/** Queries on {@link FeatureCounts}, which are always by 3cosadd. A row is a text. */
final class CountQueries implements Queries {
    private final FeatureCounts space;
    private final IntList texts = new IntArrayList();
    private final int[] rows;

    /** The A, B and C that are being scored, and at 3f, 3f + 1 and 3f + 2 how often each holds feature f. */
    private final int[] inputs = new int[3];

    private final int[] counts;

    CountQueries(FeatureCounts space) {
        this.space = space;
        counts = new int[3 * space.distinctFeatures];
        rows = new int[space.features.length];
        Arrays.fill(rows, -1);
    }

    @Override
    public Query of(NumberedQuestion question, Method method) {
        return new Query(ScoreFormula.ADD, rowOf(question.a()), rowOf(question.b()), rowOf(question.c()));
    }

    @Override
    public RankRules.Scorer scorer(Query query) {
        spread(0, texts.getInt(query.x()));
        spread(1, texts.getInt(query.y()));
        spread(2, texts.getInt(query.z()));
        return this::score;
    }

    @Override
    public int rowOf(int text) {
        if (rows[text] < 0) {
            rows[text] = texts.size();
            texts.add(text);
        }
        return rows[text];
    }

    @Override
    public int rows() {
        return texts.size();
    }

    @Override
    public long bytes() {
        return (long) Integer.BYTES * texts.size();
    }

    @Override
    public Tile newTile() {
        return new CountTile(space, texts.toIntArray());
    }

    private void spread(int side, int text) {
        for (int feature : space.features[inputs[side]]) {
            counts[3 * feature + side] = 0;
        }
        inputs[side] = text;
        for (int feature : space.features[text]) {
            counts[3 * feature + side]++;
        }
    }

    private float score(int text) {
        int a = 0;
        int b = 0;
        int c = 0;
        for (int feature : space.features[text]) {
            a += counts[3 * feature];
            b += counts[3 * feature + 1];
            c += counts[3 * feature + 2];
        }
        float[] scales = space.inverseNorms;
        return ScoreFormula.ADD.score(
                FeatureCounts.cosine(a, scales[inputs[0]], scales[text]),
                FeatureCounts.cosine(b, scales[inputs[1]], scales[text]),
                FeatureCounts.cosine(c, scales[inputs[2]], scales[text]));
    }
}

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * One question at a time, by 3cosadd on {@link FeatureCounts}. Not thread-safe.
 *
 * <p>Counts are never negative, so a text scores at most the length of the query's positive weights on the features that
 * it holds. To reach a high bar it can therefore lack only a little of their squared length, the <em>slack</em>. It must
 * hold one of any features that outweigh the slack together, so only the texts of a few rare ones are scored.
 */
final class CountQuery implements RankRules.Scorer {
    /** What {@link #reaching} gives when too many texts would have to be scored. */
    static final int TOO_MANY = -1;

    /** Added to the slack, so that no rounding can rule a text out. */
    private static final float ROUNDING = 1e-3f;

    /** Scoring one text here costs about as much as so many candidates do when whole rows are added. */
    private static final int SCORE_COST = 32;

    private final FeatureCounts space;

    /** At 3f, 3f + 1 and 3f + 2: how often A, B and C hold feature f. */
    private final int[] counts;

    private final int[] inputs = new int[3];
    private final int[] textSeenAt;
    private final int[] featureSeenAt;
    private final IntArrayList positive = new IntArrayList();
    private final FloatArrayList squares = new FloatArrayList();
    private final IntArrayList essential = new IntArrayList();
    private int turn;

    CountQuery(FeatureCounts space) {
        this.space = space;
        counts = new int[3 * space.postings.length];
        textSeenAt = new int[space.features.length];
        featureSeenAt = new int[space.postings.length];
    }

    void ask(NumberedQuestion question) {
        int[] next = {question.a(), question.b(), question.c()};
        for (int side = 0; side < 3; side++) {
            for (int feature : space.features[inputs[side]]) {
                counts[3 * feature + side] = 0;
            }
            inputs[side] = next[side];
            for (int feature : space.features[inputs[side]]) {
                counts[3 * feature + side]++;
            }
        }
    }

    @Override
    public float score(int id) {
        int a = 0;
        int b = 0;
        int c = 0;
        for (int feature : space.features[id]) {
            a += counts[3 * feature];
            b += counts[3 * feature + 1];
            c += counts[3 * feature + 2];
        }
        return ScoreFormula.ADD.score(
                space.cosine(a, inputs[0], id), space.cosine(b, inputs[1], id), space.cosine(c, inputs[2], id));
    }

    /** How many texts reach a bar, or {@link #TOO_MANY}. */
    int reaching(float bar) {
        turn++;
        float slack = weigh() - bar * bar + ROUNDING;
        // A text that lacks a bit of the sketch lacks a feature of at least this weight.
        float heavy = 0.8f * Math.min(space.inverseNorms[inputs[1]], space.inverseNorms[inputs[2]]);
        long sketch = 0;
        for (int i = 0; i < positive.size(); i++) {
            sketch |= squares.getFloat(i) >= heavy * heavy ? FeatureCounts.bit(positive.getInt(i)) : 0;
        }
        return bar > 0 && chooseEssential(slack) ? scan(bar, sketch, (int) (slack / (heavy * heavy))) : TOO_MANY;
    }

    /** Lists the features of positive weight in B - A + C, and returns the sum of their squared weights. */
    private float weigh() {
        positive.clear();
        squares.clear();
        float a = space.inverseNorms[inputs[0]];
        float b = space.inverseNorms[inputs[1]];
        float c = space.inverseNorms[inputs[2]];
        double sum = 0;
        for (int side = 1; side < 3; side++) {
            for (int f : space.features[inputs[side]]) {
                float weight = b * counts[3 * f + 1] - a * counts[3 * f] + c * counts[3 * f + 2];
                if (weight > 0 && featureSeenAt[f] != turn) {
                    featureSeenAt[f] = turn;
                    positive.add(f);
                    squares.add(weight * weight);
                    sum += weight * weight;
                }
            }
        }
        return (float) sum;
    }

    /** Takes the features with the most weight for the fewest texts, until they outweigh the slack. */
    private boolean chooseEssential(float slack) {
        essential.clear();
        float[] left = squares.elements();
        float taken = 0;
        for (long texts = 0; taken <= slack; ) {
            int best = -1;
            float bestValue = 0;
            for (int i = 0; i < positive.size(); i++) {
                float value = left[i] / space.postings[positive.getInt(i)].length;
                if (value > bestValue) {
                    best = i;
                    bestValue = value;
                }
            }
            if (best < 0 || (texts += space.postings[positive.getInt(best)].length) > textSeenAt.length) {
                return false;
            }
            essential.add(positive.getInt(best));
            taken += left[best];
            left[best] = 0;
        }
        return true;
    }

    private int scan(float bar, long sketch, int mayLack) {
        int count = 0;
        int budget = textSeenAt.length / SCORE_COST;
        long[] sketches = space.sketches;
        for (int i = 0; i < essential.size(); i++) {
            for (int id : space.postings[essential.getInt(i)]) {
                if (Long.bitCount(sketch & ~sketches[id]) <= mayLack && textSeenAt[id] != turn) {
                    if (budget-- == 0) {
                        return TOO_MANY;
                    }
                    textSeenAt[id] = turn;
                    count += ScoreFormula.reaches(score(id), bar) ? 1 : 0;
                }
            }
        }
        return count;
    }
}

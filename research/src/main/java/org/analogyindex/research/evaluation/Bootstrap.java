package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Means;

/**
 * The means of some measures over questions, with intervals. Questions of one unit, such as a cluster, succeed or fail
 * together, so whole units are drawn. All measures get the same draws, which makes their differences paired.
 */
final class Bootstrap {
    private static final int RESAMPLES = 1000;

    /** Below this many units, starting threads costs more than it saves. */
    private static final int MANY_UNITS = 500;

    /** For each unit: its sum of each measure, its mean of each, and its number of questions. */
    private final double[][] units;

    /** The sums of those over each resample, and last over the units as they are. */
    private final double[][] totals = new double[RESAMPLES + 1][];

    private final int measures;

    /** Resamples one question or more. The measures and {@code unitOf} take a question's number. */
    Bootstrap(int[] questions, IntUnaryOperator unitOf, List<IntToDoubleFunction> measures, long seed, int threads) {
        this.measures = measures.size();
        units = records(questions, unitOf, measures);
        long[] seeds = new SplittableRandom(seed).longs(RESAMPLES).toArray();
        Parallel.run(units.length < MANY_UNITS ? 1 : threads, RESAMPLES + 1, () -> {
            int[] counts = new int[units.length];
            return resample -> {
                Arrays.fill(counts, resample == RESAMPLES ? 1 : 0);
                if (resample < RESAMPLES) {
                    draw(counts, new SplittableRandom(seeds[resample]));
                }
                totals[resample] = total(counts);
            };
        });
    }

    /** A measure's sum over all questions. */
    double sum(int measure) {
        return totals[RESAMPLES][measure];
    }

    Means means(int measure) {
        return new Means(estimate(draw -> micro(draw, measure)), estimate(draw -> macro(draw, measure)));
    }

    /** One measure less another. */
    Means difference(int measure, int less) {
        return new Means(
                estimate(draw -> micro(draw, measure) - micro(draw, less)),
                estimate(draw -> macro(draw, measure) - macro(draw, less)));
    }

    private double micro(int draw, int measure) {
        return totals[draw][measure] / totals[draw][2 * measures];
    }

    private double macro(int draw, int measure) {
        return totals[draw][measures + measure] / units.length;
    }

    private Estimate estimate(IntToDoubleFunction ofDraw) {
        double value = ofDraw.applyAsDouble(RESAMPLES);
        if (units.length == 1) {
            return new Estimate(value, null, null);
        }
        double[] drawn = new double[RESAMPLES];
        Arrays.setAll(drawn, ofDraw);
        Arrays.sort(drawn);
        return new Estimate(value, drawn[RESAMPLES / 40], drawn[RESAMPLES - 1 - RESAMPLES / 40]);
    }

    private static double[][] records(int[] questions, IntUnaryOperator unitOf, List<IntToDoubleFunction> measures) {
        int size = measures.size();
        Int2ObjectMap<double[]> records = new Int2ObjectLinkedOpenHashMap<>();
        for (int question : questions) {
            double[] sums =
                    records.computeIfAbsent(unitOf.applyAsInt(question), (int unused) -> new double[2 * size + 1]);
            for (int i = 0; i < size; i++) {
                sums[i] += measures.get(i).applyAsDouble(question);
            }
            sums[2 * size]++;
        }
        for (double[] sums : records.values()) {
            for (int i = 0; i < size; i++) {
                sums[size + i] = sums[i] / sums[2 * size];
            }
        }
        return records.values().toArray(double[][]::new);
    }

    private static void draw(int[] counts, SplittableRandom random) {
        for (int i = 0; i < counts.length; i++) {
            counts[random.nextInt(counts.length)]++;
        }
    }

    private double[] total(int[] counts) {
        double[] sums = new double[2 * measures + 1];
        for (int unit = 0; unit < counts.length; unit++) {
            if (counts[unit] > 0) {
                add(sums, counts[unit], units[unit]);
            }
        }
        return sums;
    }

    private static void add(double[] sums, double times, double[] record) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += times * record[i];
        }
    }
}

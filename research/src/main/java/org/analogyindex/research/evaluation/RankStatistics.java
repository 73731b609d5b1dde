package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.analogyindex.searcher.internal.embedding.NumberedQuestion;

/**
 * Turns ranks into accuracy, top-k and MRR. Questions of one cluster share sentences and an edit, and succeed or fail
 * together, so the bootstrap draws whole clusters.
 */
final class RankStatistics {
    static final int RESAMPLES = 1000;

    /** A cluster's record is its sum of each measure, its mean of each, and its number of questions. */
    private static final int MEASURES = 3;

    private static final int SIZE = 2 * MEASURES;

    private RankStatistics() {}

    /** The three measures, or none if no question has a rank. Rows with the same questions get the same draws. */
    static List<Means> of(List<NumberedQuestion> questions, int[] ranks, int top, long seed) {
        double[][] clusters = clusters(questions, ranks, top);
        if (clusters.length == 0) {
            return List.of();
        }
        double[] whole = means(clusters, IntStream.range(0, clusters.length).toArray());
        double[][] resampled = new double[SIZE][RESAMPLES];
        SplittableRandom random = new SplittableRandom(seed);
        int[] drawn = new int[clusters.length];
        for (int resample = 0; resample < RESAMPLES; resample++) {
            Arrays.setAll(drawn, unused -> random.nextInt(clusters.length));
            double[] means = means(clusters, drawn);
            for (int i = 0; i < SIZE; i++) {
                resampled[i][resample] = means[i];
            }
        }
        Estimate[] estimates = new Estimate[SIZE];
        for (int i = 0; i < SIZE; i++) {
            Arrays.sort(resampled[i]);
            estimates[i] = clusters.length == 1
                    ? new Estimate(whole[i], null, null)
                    : new Estimate(
                            whole[i], resampled[i][RESAMPLES / 40], resampled[i][RESAMPLES - 1 - RESAMPLES / 40]);
        }
        return IntStream.range(0, MEASURES)
                .mapToObj(i -> new Means(estimates[i], estimates[MEASURES + i]))
                .toList();
    }

    private static double[][] clusters(List<NumberedQuestion> questions, int[] ranks, int top) {
        Int2ObjectMap<double[]> clusters = new Int2ObjectLinkedOpenHashMap<>();
        for (int i = 0; i < ranks.length; i++) {
            if (ranks[i] > 0) {
                double[] sums = clusters.computeIfAbsent(
                        questions.get(i).group().cluster, (int unused) -> new double[SIZE + 1]);
                sums[0] += ranks[i] == 1 ? 1 : 0;
                sums[1] += ranks[i] <= top ? 1 : 0;
                sums[2] += 1.0 / ranks[i];
                sums[SIZE]++;
            }
        }
        for (double[] sums : clusters.values()) {
            for (int i = 0; i < MEASURES; i++) {
                sums[MEASURES + i] = sums[i] / sums[SIZE];
            }
        }
        return clusters.values().toArray(double[][]::new);
    }

    /** The micro average of each measure over the drawn clusters, and then the macro average of each. */
    private static double[] means(double[][] clusters, int[] drawn) {
        double[] sums = new double[SIZE + 1];
        for (int cluster : drawn) {
            for (int i = 0; i <= SIZE; i++) {
                sums[i] += clusters[cluster][i];
            }
        }
        for (int i = 0; i < SIZE; i++) {
            sums[i] /= i < MEASURES ? sums[SIZE] : drawn.length;
        }
        return sums;
    }
}

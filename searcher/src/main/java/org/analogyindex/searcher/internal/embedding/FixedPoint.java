package org.analogyindex.searcher.internal.embedding;

import java.util.Arrays;

/**
 * Cosines as whole multiples of 2⁻²⁸, which is finer than the rounding of a 32-bit dot product. Java 17 cannot vectorise
 * a count of floats that pass a test, but it can for integers, and that is four times as fast.
 */
final class FixedPoint {
    private static final float ONE = 1 << 28;
    private static final int QUARTER = RankCounter.WIDTH / 4;

    /** No sum of three cosines is this far from 0, and no such sum less a bar within it overflows. */
    private static final float REACH = 4;

    private FixedPoint() {}

    static int of(float cosine) {
        return (int) (cosine * ONE);
    }

    static float toFloat(int sum) {
        return sum / ONE;
    }

    /** The least sum that, as a float, reaches a bar. So both kinds of number put the same candidates above it. */
    static int bar(float bar) {
        float within = Math.max(-REACH, Math.min(REACH, bar));
        int sum = of(Math.nextDown(within)) - 1;
        while (toFloat(sum) < within) {
            sum++;
        }
        return sum;
    }

    /** Converts the first {@code size} cosines of a row, sets the rest to 0, and returns the largest. */
    static int convert(float[] cosines, int size, int[] into) {
        int largest = Integer.MIN_VALUE;
        for (int j = 0; j < size; j++) {
            into[j] = of(cosines[j]);
            if (into[j] > largest) {
                largest = into[j];
            }
        }
        Arrays.fill(into, size, into.length, 0);
        return largest;
    }

    /** How many of a tile's first {@code size} candidates have y - x + z at the bar or above. The rest must be 0. */
    static int reaching(int[] x, int[] y, int[] z, int size, int bar, int[] scratch) {
        markBelow(x, y, z, bar, scratch);
        return RankCounter.WIDTH - sum(scratch) - (bar <= 0 ? RankCounter.WIDTH - size : 0);
    }

    private static void markBelow(int[] x, int[] y, int[] z, int bar, int[] below) {
        for (int j = 0; j < below.length; j++) {
            below[j] = (y[j] - x[j] + z[j] - bar) >>> 31;
        }
    }

    /** Adding up the lanes of a vector is slow, so it is done once for four vectors. */
    private static int sum(int[] marks) {
        int sum = 0;
        for (int j = 0; j < QUARTER; j++) {
            sum += (marks[j] + marks[j + QUARTER]) + (marks[j + 2 * QUARTER] + marks[j + 3 * QUARTER]);
        }
        return sum;
    }
}

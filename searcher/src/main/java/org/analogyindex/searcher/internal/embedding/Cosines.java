package org.analogyindex.searcher.internal.embedding;

import java.util.Arrays;
import org.analogyindex.searcher.internal.embedding.Queries.Tile;

/**
 * Dot products of vectors that are {@linkplain #padded padded} with zeros. Both forms do the same operations in the
 * same order, and Java never reorders or fuses floating-point operations, so they agree to the last bit.
 */
public final class Cosines {
    /** More dimensions in one step make the loop too large for the compiler of Java 17 to vectorise. */
    private static final int STEP = 4;

    /** The rows that take their turns at the same four dimensions, while those are in the nearest cache. */
    static final int ROWS_AT_ONCE = 64;

    private Cosines() {}

    /** The length of the array that holds a vector of that dimension. */
    public static int padded(int dimension) {
        return (dimension + STEP - 1) / STEP * STEP;
    }

    static float of(float[] q, float[] x) {
        float sum = 0;
        for (int k = 0; k < q.length; k += STEP) {
            sum += (q[k] * x[k] + q[k + 1] * x[k + 1]) + (q[k + 2] * x[k + 2] + q[k + 3] * x[k + 3]);
        }
        return sum;
    }

    /**
     * Sets {@code products[i][j]} for the first {@code count} queries, and the candidate in each column j, whose
     * dimension k is {@code tile[k][j]}.
     */
    static void ofTile(float[][] queries, int count, float[][] tile, float[][] products) {
        for (int i = 0; i < count; i++) {
            Arrays.fill(products[i], 0);
        }
        for (int k = 0; k < tile.length; k += STEP) {
            for (int i = 0; i < count; i++) {
                addStep(queries[i], tile, k, products[i]);
            }
        }
    }

    /** The loop runs across candidates, not along a sum, so it vectorises with no change to any result. */
    private static void addStep(float[] q, float[][] tile, int k, float[] sums) {
        float q0 = q[k];
        float q1 = q[k + 1];
        float q2 = q[k + 2];
        float q3 = q[k + 3];
        float[] x0 = tile[k];
        float[] x1 = tile[k + 1];
        float[] x2 = tile[k + 2];
        float[] x3 = tile[k + 3];
        for (int j = Tile.FIRST_COLUMN - 1; j < sums.length; j++) {
            sums[j] += (q0 * x0[j] + q1 * x1[j]) + (q2 * x2[j] + q3 * x3[j]);
        }
    }
}

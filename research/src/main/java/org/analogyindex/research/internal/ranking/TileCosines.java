package org.analogyindex.research.internal.ranking;

import java.util.Arrays;
import org.analogyindex.searcher.internal.embedding.Cosines;

/**
 * The dot products of many queries with a tile of candidates. It does the same operations in the same order as {@link
 * Cosines#of}, and Java never reorders or fuses floating-point operations, so the two agree to the last bit.
 */
final class TileCosines {
    /** The rows that take their turns at the same four dimensions, while those are in the nearest cache. */
    static final int ROWS_AT_ONCE = 64;

    private TileCosines() {}

    /**
     * Sets {@code products[i][j]} for the first {@code count} queries, and the candidate in each column j, whose
     * dimension k is {@code tile[k][j]}.
     */
    static void of(float[][] queries, int count, float[][] tile, float[][] products) {
        for (int i = 0; i < count; i++) {
            Arrays.fill(products[i], 0);
        }
        for (int k = 0; k < tile.length; k += Cosines.STEP) {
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
        for (int j = Queries.Tile.FIRST_COLUMN - 1; j < sums.length; j++) {
            sums[j] += (q0 * x0[j] + q1 * x1[j]) + (q2 * x2[j] + q3 * x3[j]);
        }
    }
}

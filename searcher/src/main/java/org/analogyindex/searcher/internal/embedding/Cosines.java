package org.analogyindex.searcher.internal.embedding;

/** Dot products of vectors that are {@linkplain #padded padded} with zeros, each summed in one fixed order. */
public final class Cosines {
    /** The dimensions that are summed in one step. More make an evaluation's loop too large for Java 17 to vectorise. */
    public static final int STEP = 4;

    private static final float FIXED_ONE = 1 << 28;

    private Cosines() {}

    /** The length of the array that holds a vector of that dimension. */
    public static int padded(int dimension) {
        return (dimension + STEP - 1) / STEP * STEP;
    }

    public static float of(float[] q, float[] x) {
        float sum = 0;
        for (int k = 0; k < q.length; k += STEP) {
            sum += (q[k] * x[k] + q[k + 1] * x[k + 1]) + (q[k + 2] * x[k + 2] + q[k + 3] * x[k + 3]);
        }
        return sum;
    }

    /** A cosine as a whole multiple of 2⁻²⁸, which is finer than the rounding of a 32-bit dot product. */
    public static int toFixed(float cosine) {
        return (int) (cosine * FIXED_ONE);
    }

    public static float fromFixed(int sum) {
        return sum / FIXED_ONE;
    }

    /** The score of 3cosadd, from the cosines with A, B and C. It is added up in whole numbers, as evaluations count it. */
    public static float offset(float a, float b, float c) {
        return fromFixed(toFixed(b) - toFixed(a) + toFixed(c));
    }
}

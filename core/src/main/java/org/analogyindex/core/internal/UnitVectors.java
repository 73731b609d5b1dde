package org.analogyindex.core.internal;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;

/** Checks the vectors that an encoder gives, and scales them to length 1. */
public final class UnitVectors {
    private UnitVectors() {}

    /**
     * Encodes the texts.
     *
     * @param dimension what each vector must have, or 0 if any will do
     * @throws BadInputException unless the encoder gives one vector for each, of one dimension, that has a direction
     */
    public static float[][] encode(TextEncoder encoder, List<String> texts, int dimension, Progress progress) {
        float[][] vectors = encoder.encode(texts, progress);
        if (vectors.length != texts.size()) {
            throw new BadInputException(
                    "the encoder gave " + vectors.length + " vectors for " + texts.size() + " texts");
        }
        float[][] units = new float[vectors.length][];
        for (int i = 0; i < units.length; i++) {
            int expected = dimension == 0 ? vectors[0].length : dimension;
            units[i] = of(vectors[i], expected, "the vector of '" + texts.get(i) + "'");
        }
        return units;
    }

    /** A copy at length 1 of a vector that must have that dimension. Errors call it by {@code name}. */
    public static float[] of(float[] vector, int dimension, String name) {
        if (vector.length != dimension) {
            throw new BadInputException(
                    name + " has " + vector.length + " dimensions, where the set's others have " + dimension);
        }
        return of(vector, name);
    }

    /** A copy at length 1. Errors call the vector by {@code name}. */
    public static float[] of(float[] vector, String name) {
        double squares = 0; // The square of any float fits a double.
        for (float value : vector) {
            squares += (double) value * value;
        }
        if (squares == 0 || !Double.isFinite(squares)) {
            throw new BadInputException(
                    name + (squares == 0 ? " is all zero" : " holds NaN or an infinity") + ", and so has no cosine");
        }
        double scale = 1 / Math.sqrt(squares);
        float[] unit = new float[vector.length];
        for (int k = 0; k < unit.length; k++) {
            unit[k] = (float) (vector[k] * scale);
        }
        return unit;
    }
}

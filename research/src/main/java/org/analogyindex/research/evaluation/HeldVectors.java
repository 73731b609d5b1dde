package org.analogyindex.research.evaluation;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.UnitVectors;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.internal.embedding.Cosines;
import org.analogyindex.searcher.internal.embedding.MatchedVectors;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.embedding.VectorSpace;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.jspecify.annotations.Nullable;

/** One encoder's unit vectors for some numbered texts, in memory. */
final class HeldVectors {
    /** The texts that an encoder is given at once: enough for it to sort them into even batches. */
    private static final int BATCH = 8192;

    private final String name;
    private final TextNumbering texts;
    private final BitSet wanted;
    private final Heap.Reservation memory;
    private final float[] @Nullable [] vectors;
    private final BitSet held = new BitSet();
    private int dimension;

    HeldVectors(String name, TextNumbering texts, BitSet wanted, Heap.Reservation memory) {
        this.memory = memory;
        this.name = name;
        this.texts = texts;
        this.wanted = wanted;
        vectors = new float[texts.size()][];
    }

    /** Asks an encoder for every wanted text. */
    void encode(TextEncoder encoder, Progress progress) {
        int[] ids = wanted.stream().toArray();
        if (ids.length > 0) {
            progress.stage("Encoding with " + name, ids.length);
        }
        for (int first = 0; first < ids.length; first += BATCH) {
            List<String> batch = Arrays.stream(ids, first, Math.min(ids.length, first + BATCH))
                    .mapToObj(texts::text)
                    .toList();
            float[][] encoded = UnitVectors.encode(encoder, batch, dimension, progress);
            for (int i = 0; i < encoded.length; i++) {
                hold(ids[first + i], encoded[i]);
            }
        }
    }

    /** Sets a text's vector. One that is all zero has no cosine, so it is passed over. */
    void put(int id, double[] values) {
        float[] vector = new float[values.length];
        boolean zero = true;
        for (int k = 0; k < vector.length; k++) {
            vector[k] = (float) values[k];
            zero &= vector[k] == 0;
        }
        if (!zero) {
            String called = name + ": the vector of '" + texts.text(id) + "'";
            hold(id, UnitVectors.of(vector, dimension == 0 ? vector.length : dimension, called));
        }
    }

    /** The texts that have a vector. */
    BitSet held() {
        return held;
    }

    VectorSummary summary() {
        List<String> missing = wanted.stream()
                .filter(id -> !held.get(id))
                .limit(MatchedVectors.MISSING_NAMED)
                .mapToObj(texts::text)
                .toList();
        int count = held.cardinality();
        return new VectorSummary(name, dimension, count, count, wanted.cardinality(), missing);
    }

    /** These vectors alone. */
    VectorSpace space() {
        return laidOver(new VectorSpace(Cosines.padded(Math.max(1, dimension)), () -> (id, into) -> {}), dimension);
    }

    /** These vectors, and for any other text that of a stored set, which must have the same dimension. */
    VectorSpace laidOver(VectorSpace stored, int storedDimension) {
        if (dimension != storedDimension) {
            throw new BadInputException("the encoder's vectors are not of the dimension of the stored set " + name);
        }
        return stored.overlaidWith(id -> vectors[id]);
    }

    private void hold(int id, float[] unit) {
        if (dimension == 0) {
            start(unit.length);
        }
        vectors[id] = unit;
        held.set(id);
    }

    private void start(int length) {
        VectorSet.checkDimension(name, length);
        dimension = length;
        long bytes = (long) Float.BYTES * length * wanted.cardinality();
        if (!memory.tryAdd(bytes)) {
            throw new OutOfResourcesException(
                    "the vectors of " + NumberText.count(wanted.cardinality()) + " texts would not fit in memory",
                    Hint.of(
                            "store them with %s, or give Java more with %s",
                            Hint.operation("vectors add"), Hint.heap(1 + ((Heap.SIZE + 2 * bytes) >> 30))));
        }
    }
}

package org.analogyindex.searcher.internal.embedding;

import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.jspecify.annotations.Nullable;

/**
 * A unit vector for each text that takes part in a lookup or an evaluation.
 *
 * @param length the length of the arrays that hold its vectors
 * @param readers gives each thread a reader of its own
 */
public record VectorSpace(int length, Supplier<Reader> readers) {
    /** Puts a text's vector into an array. */
    public interface Reader {
        void read(int id, float[] into);
    }

    static VectorSpace stored(VectorSet set, int[] rowOfText) {
        return new VectorSpace(Cosines.padded(set.dimension()), () -> {
            VectorSet.Vectors vectors = set.vectors();
            return (id, into) -> vectors.read(rowOfText[id], into);
        });
    }

    /** This space, but for the texts to which {@code own} gives a vector. That must not be longer than the others. */
    public VectorSpace overlaidWith(IntFunction<float @Nullable []> own) {
        return new VectorSpace(length, () -> {
            Reader others = readers.get();
            return (id, into) -> {
                float[] vector = own.apply(id);
                if (vector == null) {
                    others.read(id, into);
                } else {
                    System.arraycopy(vector, 0, into, 0, vector.length);
                }
            };
        });
    }
}

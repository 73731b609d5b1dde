package org.analogyindex.searcher.internal.embedding;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.jspecify.annotations.Nullable;

/**
 * A unit vector for each text that takes part in an evaluation.
 *
 * @param length the length of the arrays that hold its vectors
 * @param readers gives each thread a reader of its own
 */
public record VectorSpace(int length, Supplier<Reader> readers) {
    private static final int BAG_DIMENSION = 128;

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

    /** Sums of seeded random token vectors, whose entries are 1 or -1. The sums are exact, so reorderings are equal. */
    public static VectorSpace randomBags(TextNumbering texts, Tokenizer tokenizer, long seed) {
        return new VectorSpace(BAG_DIMENSION, () -> {
            IntFunction<String> reader = texts.newReader();
            return (id, into) -> bag(tokenizer.unmaskedTokens(reader.apply(id)), seed, into);
        });
    }

    private static void bag(List<String> tokens, long seed, float[] into) {
        int[] sums = new int[BAG_DIMENSION];
        for (String token : tokens) {
            long start = Signature.FULL.weight(token) + Signature.mix(seed);
            for (int word = 0; word < BAG_DIMENSION / Long.SIZE; word++) {
                long bits = Signature.mix(start + word);
                for (int bit = 0; bit < Long.SIZE; bit++) {
                    sums[word * Long.SIZE + bit] += 2 * (int) (bits >>> bit & 1) - 1;
                }
            }
        }
        long squares = 0;
        for (int sum : sums) {
            squares += (long) sum * sum;
        }
        double scale = 1 / Math.sqrt((double) Math.max(1, squares));
        for (int k = 0; k < BAG_DIMENSION; k++) {
            into[k] = (float) (sums[k] * scale);
        }
    }
}

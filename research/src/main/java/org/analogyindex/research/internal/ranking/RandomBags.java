package org.analogyindex.research.internal.ranking;

import java.util.List;
import java.util.function.IntFunction;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.analogyindex.searcher.internal.embedding.VectorSpace;

/** The baseline that gives each token a seeded random vector of 1 and -1, and each text the sum of its tokens'. */
public final class RandomBags {
    private static final int DIMENSION = 128;

    private RandomBags() {}

    /** The texts' vectors. The sums are exact, so reorderings are equal. */
    public static VectorSpace of(TextNumbering texts, long seed) {
        Tokenizer tokenizer = texts.tokenizer();
        return new VectorSpace(DIMENSION, () -> {
            IntFunction<String> reader = texts.newReader();
            return (id, into) -> bag(tokenizer.unmaskedTokens(reader.apply(id)), seed, into);
        });
    }

    private static void bag(List<String> tokens, long seed, float[] into) {
        int[] sums = new int[DIMENSION];
        for (String token : tokens) {
            long start = Signature.FULL.weight(token) + Signature.mix(seed);
            for (int word = 0; word < DIMENSION / Long.SIZE; word++) {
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
        for (int k = 0; k < DIMENSION; k++) {
            into[k] = (float) (sums[k] * scale);
        }
    }
}

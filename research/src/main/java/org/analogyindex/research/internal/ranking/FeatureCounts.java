package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.TextNumbering;

/** The sparse vectors of a baseline that counts words, bigrams or character trigrams. Immutable. */
public final class FeatureCounts {
    private static final int PART = 4096;
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);

    /** Each text's features, numbered from 0, and each as often as the text holds it. */
    final int[][] features;

    /** One over the length of each text's vector. */
    final float[] inverseNorms;

    final int distinctFeatures;

    /** Counts the features of the {@code covered} texts. The others have none. */
    FeatureCounts(Method baseline, TextNumbering texts, BitSet covered, int threads) {
        long[][] hashes = hashes(baseline, texts, covered, threads);
        features = new int[hashes.length][];
        Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
        Arrays.setAll(features, id -> number(hashes[id], numbers));
        distinctFeatures = numbers.size();
        inverseNorms = new float[hashes.length];
        int[] counts = new int[distinctFeatures];
        for (int id = 0; id < hashes.length; id++) {
            inverseNorms[id] = inverseNorm(features[id], counts);
        }
    }

    /** The cosine of two texts, from the dot product of their counts and their inverse norms. */
    static float cosine(float dot, float query, float candidate) {
        return dot * query * candidate;
    }

    private static long[][] hashes(Method baseline, TextNumbering texts, BitSet covered, int threads) {
        long[][] hashes = new long[covered.length()][];
        Parallel.run(threads, (hashes.length + PART - 1) / PART, () -> {
            IntFunction<String> reader = texts.newReader();
            return part -> {
                for (int id = part * PART; id < Math.min(hashes.length, (part + 1) * PART); id++) {
                    hashes[id] = grams(baseline, covered.get(id) ? reader.apply(id) : "");
                }
            };
        });
        return hashes;
    }

    /** A number for each feature that a baseline counts in a text. */
    public static long[] grams(Method baseline, String text) {
        return baseline == Method.TRIGRAM_COUNTS
                ? trigrams(text)
                : wordGrams(WORDS.unmaskedTokens(text), baseline == Method.BIGRAM_COUNTS);
    }

    private static long[] wordGrams(List<String> words, boolean bigrams) {
        long[] grams = new long[bigrams ? Math.max(0, 2 * words.size() - 1) : words.size()];
        for (int i = 0; i < grams.length; i++) {
            int second = i - words.size() + 1;
            grams[i] = i < words.size()
                    ? Signature.FULL.weight(words.get(i))
                    : Signature.mix(grams[second - 1]) + grams[second];
        }
        return grams;
    }

    /** Three code points fit one long. The text is in lower case, with a space at each end. */
    private static long[] trigrams(String text) {
        int[] points =
                (" " + Normalization.normalize(text, false) + " ").codePoints().toArray();
        long[] grams = new long[points.length - 2];
        for (int i = 0; i < grams.length; i++) {
            grams[i] = (long) points[i] << 42 | (long) points[i + 1] << 21 | points[i + 2];
        }
        return grams;
    }

    private static int[] number(long[] hashes, Long2IntOpenHashMap numbers) {
        int[] features = new int[hashes.length];
        for (int i = 0; i < hashes.length; i++) {
            features[i] = numbers.computeIfAbsent(hashes[i], (long unused) -> numbers.size());
        }
        return features;
    }

    /** The counts are all 0 before and after. */
    private static float inverseNorm(int[] features, int[] counts) {
        long squares = 0;
        for (int feature : features) {
            squares += 2L * counts[feature]++ + 1; // The first n odd numbers add up to n².
        }
        for (int feature : features) {
            counts[feature] = 0;
        }
        return (float) (1 / Math.sqrt((double) Math.max(1, squares)));
    }
}

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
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

/**
 * The sparse vectors of a baseline that counts words, bigrams or character trigrams, with the texts that hold each of
 * those features. A feature that a text holds twice is listed twice, in both directions. Immutable.
 */
final class FeatureCounts {
    private static final int PART = 4096;

    /** Each text's features, in rising order. A text that takes no part has none. */
    final int[][] features;

    /** Each feature's texts, in rising order. */
    final int[][] postings;

    /** One over the length of each text's vector. */
    final float[] inverseNorms;

    /** For each text, the {@link #bit} of each of its features. */
    final long[] sketches;

    FeatureCounts(Method baseline, TextNumbering texts, BitSet covered, int threads) {
        long[][] hashes = hashes(baseline, texts, covered, threads);
        features = new int[hashes.length][];
        inverseNorms = new float[hashes.length];
        sketches = new long[hashes.length];
        Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
        IntArrayList uses = new IntArrayList();
        for (int id = 0; id < hashes.length; id++) {
            features[id] = number(hashes[id], numbers, uses);
            inverseNorms[id] = inverseNorm(features[id]);
            for (int feature : features[id]) {
                sketches[id] |= bit(feature);
            }
        }
        postings = invert(features, uses.toIntArray());
    }

    static long bit(int feature) {
        return 1L << (feature * 0x9E3779B9 >>> 26);
    }

    /** The cosine of two texts, given the dot product of their counts. */
    float cosine(int dot, int query, int candidate) {
        return dot * inverseNorms[query] * inverseNorms[candidate];
    }

    private static long[][] hashes(Method baseline, TextNumbering texts, BitSet covered, int threads) {
        long[][] hashes = new long[covered.length()][];
        Tokenizer words = Tokenizer.of(Scheme.WORD, false);
        Parallel.run(threads, (hashes.length + PART - 1) / PART, () -> {
            IntFunction<String> reader = texts.newReader();
            return part -> {
                for (int id = part * PART; id < Math.min(hashes.length, (part + 1) * PART); id++) {
                    String text = covered.get(id) ? reader.apply(id) : "";
                    hashes[id] = baseline == Method.TRIGRAM_COUNTS
                            ? trigrams(text)
                            : wordGrams(words.unmaskedTokens(text), baseline == Method.BIGRAM_COUNTS);
                }
            };
        });
        return hashes;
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

    private static int[] number(long[] hashes, Long2IntOpenHashMap numbers, IntArrayList uses) {
        int[] features = new int[hashes.length];
        for (int i = 0; i < hashes.length; i++) {
            int feature = numbers.getOrDefault(hashes[i], uses.size());
            if (feature == uses.size()) {
                numbers.put(hashes[i], feature);
                uses.add(0);
            }
            uses.elements()[feature]++;
            features[i] = feature;
        }
        Arrays.sort(features);
        return features;
    }

    private static float inverseNorm(int[] sorted) {
        long squares = 0;
        for (int i = 0, run = 0; i < sorted.length; i++) {
            run = i > 0 && sorted[i] == sorted[i - 1] ? run + 1 : 1;
            squares += 2L * run - 1; // The first n odd numbers add up to n².
        }
        return (float) (1 / Math.sqrt((double) Math.max(1, squares)));
    }

    private static int[][] invert(int[][] features, int[] uses) {
        int[][] postings = new int[uses.length][];
        Arrays.setAll(postings, feature -> new int[uses[feature]]);
        for (int id = features.length - 1; id >= 0; id--) {
            for (int feature : features[id]) {
                postings[feature][--uses[feature]] = id;
            }
        }
        return postings;
    }
}

package org.analogyindex.core.internal.search;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * A Bloom filter of 32-bit keys. It has false positives, but no false negatives.
 *
 * <p>A key's low bits choose a word, and its high bits choose one of a fixed table of bit patterns. Words start full, and
 * a key clears the bits of its pattern, so that a probe is two loads and one test for zero.
 */
final class KeyFilter {
    private static final int PATTERN_SHIFT = 21;
    private static final int BITS_PER_PATTERN = 5;
    private static final long[] PATTERNS = patterns();

    private static final int WORDS_PER_KEY = 2;
    /** Past this many words a filter leaves the second-level cache, so it grows only as it must. */
    private static final int CACHED_WORDS = 1 << 16;

    private static final int KEYS_PER_CROWDED_WORD = 2;

    /** The arrays used so far, by the logarithm of their length. */
    private final long[][] bySize = new long[Integer.SIZE][];

    long[] words = {};

    /** The key of a signature, or of a difference of signatures. */
    static int keyOf(long signature) {
        return (int) (signature >>> Integer.SIZE);
    }

    /** Whether the key may be in the filter that has these words. */
    static boolean has(long[] words, int key) {
        return (words[key & (words.length - 1)] & PATTERNS[key >>> PATTERN_SHIFT]) == 0;
    }

    /** Adds a key, and returns whether it seemed to be there already. */
    static boolean add(long[] words, int key) {
        int at = key & (words.length - 1);
        long word = words[at];
        long fresh = word & PATTERNS[key >>> PATTERN_SHIFT];
        words[at] = word ^ fresh;
        return fresh == 0;
    }

    /** Empties the filter, and sizes it for that many keys. The size is rounded down to a power of two. */
    void reset(int keys) {
        long wanted = Math.max(Math.min((long) keys * WORDS_PER_KEY, CACHED_WORDS), keys / KEYS_PER_CROWDED_WORD);
        int log = 63 - Long.numberOfLeadingZeros(Math.max(16, wanted));
        if (bySize[log] == null) {
            bySize[log] = new long[1 << log];
        }
        words = bySize[log];
        Arrays.fill(words, -1);
    }

    private static long[] patterns() {
        SplittableRandom random = new SplittableRandom(1);
        long[] patterns = new long[1 << (Integer.SIZE - PATTERN_SHIFT)];
        for (int i = 0; i < patterns.length; i++) {
            while (Long.bitCount(patterns[i]) < BITS_PER_PATTERN) {
                patterns[i] |= 1L << random.nextInt();
            }
        }
        return patterns;
    }
}

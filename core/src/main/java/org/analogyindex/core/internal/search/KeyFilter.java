package org.analogyindex.core.internal.search;

import java.util.Arrays;

/** A Bloom filter of 32-bit keys, with two bits of one word for each. It has false positives, but no false negatives. */
final class KeyFilter {
    private static final int BITS_PER_KEY = 96;
    /** Past this many words a filter leaves the second-level cache, so it grows only as it must. */
    private static final int CACHED_WORDS = 1 << 17;

    private final int[][] bySize = new int[Integer.SIZE][];
    int[] words = {};

    /** Whether the key may be in the filter that has these words. */
    static boolean has(int[] words, int key) {
        int word = words[(key >>> 5) & (words.length - 1)];
        return (word >>> key & word >>> (key >>> 27) & 1) != 0;
    }

    /** Adds a key, and returns whether it seemed to be there already. */
    static boolean add(int[] words, int key) {
        int at = (key >>> 5) & (words.length - 1);
        int word = words[at];
        int added = word | 1 << key | 1 << (key >>> 27);
        words[at] = added;
        return added == word;
    }

    /** Empties the filter, and sizes it for that many keys. */
    void reset(int keys) {
        long wanted = Math.max(Math.min((long) keys * BITS_PER_KEY / Integer.SIZE, CACHED_WORDS), keys);
        int log = 63 - Long.numberOfLeadingZeros(Math.max(16, wanted));
        if (bySize[log] == null) {
            bySize[log] = new int[1 << log];
        }
        words = bySize[log];
        Arrays.fill(words, 0);
    }
}

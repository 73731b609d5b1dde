package org.analogyindex.core.internal.ngrams;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.formal.Vocabulary;

/**
 * How often a corpus has each short run of tokens. The counts are a hash table cut into small buckets, so that an index
 * can keep one with each sentence and read only those that a question needs. {@link NgramCounter} writes them.
 *
 * <p>An n-gram's key is a hash of its tokens' {@link Signature} weights; the start and the end of a sentence count as a
 * token. The key's top 24 bits choose the bucket. An entry is three bytes: the key's next 16 bits, and the count on a
 * logarithmic scale. So counts above 15 are rounded by up to 7%, and an absent n-gram is taken for a present one about
 * once in 65,536 times for each entry of its bucket. Counts only rank answers, and never decide what holds.
 *
 * <p>It loads nothing, and is thread-safe if its two functions are.
 *
 * @param buckets how many there are: at least one
 * @param bucket gives the bucket with that number, as {@link NgramCounter#bucket} gave it
 * @param weight gives the weight under which a token was counted: for a masked token, that of the label
 */
public record Ngrams(int buckets, IntFunction<byte[]> bucket, ToLongFunction<String> weight) {
    /** The weight of the start and of the end of a sentence. */
    public static final long BOUNDARY = 0x6A09E667F3BCC909L;

    /** The hash of the n-gram of no tokens, whose count is that of all tokens and sentence ends. */
    public static final long EMPTY = 0x3C6EF372FE94F82BL;

    /** Not an n-gram: its count is the number of tokens in the longest n-grams. */
    public static final long ORDER = 0x510E527FADE682D1L;

    static final int ENTRY_BYTES = 3;

    /** The low bits of a key, which are not stored. */
    static final int UNUSED_BITS = 24;

    /** The counts of a few sentences, held in memory. */
    public static Ngrams of(List<List<String>> sentences) {
        Vocabulary vocabulary = new Vocabulary();
        int[][] ids = sentences.stream().map(vocabulary::ids).toArray(int[][]::new);
        long[] weights =
                vocabulary.texts().stream().mapToLong(Signature.FULL::weight).toArray();
        return new Ngrams(ids.length, new NgramCounter(ids, weights)::bucket, Signature.FULL::weight);
    }

    public long weight(String token) {
        return weight.applyAsLong(token);
    }

    /** The count of the n-gram with that hash. */
    public int count(long hash) {
        long key = key(hash);
        byte[] entries = bucket.apply(bucketOf(key, buckets));
        for (int at = 0; at < entries.length; at += ENTRY_BYTES) {
            if (entries[at] == (byte) (key >>> 32) && entries[at + 1] == (byte) (key >>> 24)) {
                return decode(entries[at + 2] & 0xFF);
            }
        }
        return 0;
    }

    /** The hash of an n-gram that is made longer by one token at its start. */
    public static long prepend(long hash, long weight) {
        return (Long.rotateLeft(hash, 29) ^ weight) * 0x9E3779B97F4A7C15L;
    }

    static long key(long hash) {
        return hash >>> UNUSED_BITS << UNUSED_BITS;
    }

    static int bucketOf(long key, int buckets) {
        return (int) (((key >>> 40) * buckets) >>> 24);
    }

    /** A count below 2²⁴ as a byte: like a float, with three bits of mantissa. */
    static int encode(int count) {
        int exponent = Math.max(0, 28 - Integer.numberOfLeadingZeros(count));
        return (exponent << 3) + (count >>> exponent);
    }

    static int decode(int code) {
        int exponent = Math.max(0, (code >>> 3) - 1);
        return ((code - (exponent << 3)) << exponent) + ((1 << exponent) >>> 1);
    }
}

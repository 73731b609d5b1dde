package org.analogyindex.core.internal.formal;

import java.util.Arrays;
import java.util.List;

/**
 * The insertion and deletion distance from one sentence to many others, by bit-parallel LCS (Hyyrö 2004, "Bit-parallel
 * LCS-length computation revisited"). The masks are built once, in {@link #from}; each {@link #to} then costs one step
 * a token for every 64 tokens of the first sentence.
 *
 * <p>Not thread-safe. An instance holds one word for each token id, so keep it and use it again.
 */
public final class Distance {
    /** For a short sentence, the positions of each token. For a long one, the token's row in {@link #blocks}. */
    private final long[] masks;

    private int[] first = {};
    private int words;
    private long[] blocks = {};
    private long[] state = {};

    /** Serves token ids from 0 to {@code types - 1}. */
    public Distance(int types) {
        masks = new long[types];
    }

    /** The distance of a single pair, given as token texts. */
    public static int between(List<String> x, List<String> y) {
        Vocabulary ids = new Vocabulary();
        int[] from = ids.ids(x);
        int[] to = ids.ids(y);
        return new Distance(ids.size()).from(from).to(to);
    }

    /** Sets the sentence that distances are measured from. The array must not change while it is in use. */
    public Distance from(int[] sentence) {
        for (int token : first) {
            masks[token] = 0;
        }
        first = sentence;
        words = (sentence.length + 63) >>> 6;
        if (words <= 1) {
            for (int i = 0; i < sentence.length; i++) {
                masks[sentence[i]] |= 1L << i;
            }
        } else {
            buildBlocks();
        }
        return this;
    }

    /** The distance to another sentence. */
    public int to(int[] other) {
        return first.length + other.length - 2 * (words <= 1 ? shortLcs(-1, other, 0) : longLcs(other));
    }

    /**
     * The distance to a sentence if a second instance gives the same to another, or else -1. The two are measured side
     * by side, which takes little longer than one.
     */
    public int toIfEqual(int[] other, Distance second, int[] secondOther) {
        if (words > 1 || second.words > 1) {
            int distance = to(other);
            return distance == second.to(secondOther) ? distance : -1;
        }
        long[] ownMasks = masks;
        long[] secondMasks = second.masks;
        int both = Math.min(other.length, secondOther.length);
        long v = -1;
        long w = -1;
        for (int i = 0; i < both; i++) {
            v = step(v, ownMasks[other[i]]);
            w = step(w, secondMasks[secondOther[i]]);
        }
        int distance = first.length + other.length - 2 * shortLcs(v, other, both);
        return distance == second.first.length + secondOther.length - 2 * second.shortLcs(w, secondOther, both)
                ? distance
                : -1;
    }

    private static long step(long v, long positions) {
        long matched = v & positions;
        return (v + matched) | (v - matched);
    }

    // A zero bit marks a position at which the LCS grows. Bits past the sentence's end have no match, so they stay 1.
    private int shortLcs(long start, int[] other, int from) {
        long[] masks = this.masks;
        long v = start;
        for (int i = from; i < other.length; i++) {
            v = step(v, masks[other[i]]);
        }
        return Long.bitCount(~v);
    }

    private void buildBlocks() {
        int rows = 1;
        for (int token : first) {
            if (masks[token] == 0) {
                masks[token] = rows++;
            }
        }
        if (blocks.length < rows * words) {
            blocks = new long[rows * words];
        } else {
            Arrays.fill(blocks, 0, rows * words, 0);
        }
        if (state.length < words) {
            state = new long[words];
        }
        for (int i = 0; i < first.length; i++) {
            blocks[(int) masks[first[i]] * words + (i >>> 6)] |= 1L << i;
        }
    }

    // The same recurrence on one long number: only the addition carries from word to word.
    private int longLcs(int[] other) {
        Arrays.fill(state, 0, words, -1);
        for (int token : other) {
            int row = (int) masks[token] * words;
            long carry = 0;
            for (int w = 0; row != 0 && w < words; w++) {
                long v = state[w];
                long matched = v & blocks[row + w];
                long sum = v + matched + carry;
                carry = (matched | (v & ~sum)) >>> 63;
                state[w] = sum | (v - matched);
            }
        }
        int length = 0;
        for (int w = 0; w < words; w++) {
            length += Long.bitCount(~state[w]);
        }
        return length;
    }
}

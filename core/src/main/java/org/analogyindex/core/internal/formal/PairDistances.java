package org.analogyindex.core.internal.formal;

import org.jspecify.annotations.Nullable;

/**
 * Tests the pairs of a ratio class against each other. Two of them, A:B and C:D, are an analogy if d(A,C) = d(B,D), and
 * that number is their distance <em>across</em>. Not thread-safe.
 */
public final class PairDistances {
    /** The distance across two pairs that are no analogy. */
    public static final int UNEQUAL = -1;

    /** From so many pairs on, a {@link DistanceBatch} pays for itself if each pair is measured from. */
    public static final int WORTH_BATCHING = 64;

    private final int[][] firsts;
    private final int[][] seconds;
    private final Distance fromA;
    private final Distance fromB;
    private final int[] across;
    private @Nullable DistanceBatch toFirsts;
    private @Nullable DistanceBatch toSeconds;
    private int[] acrossSeconds = {};

    /** Takes the two sentences of each pair, and two distances to use as scratch space. */
    public PairDistances(int[][] firsts, int[][] seconds, Distance fromA, Distance fromB) {
        this.firsts = firsts;
        this.seconds = seconds;
        this.fromA = fromA;
        this.fromB = fromB;
        across = new int[firsts.length];
    }

    /** Sets the pair that {@link #to} measures from, until the scratch space is used for something else. */
    public void from(int pair) {
        fromA.from(firsts[pair]);
        fromB.from(seconds[pair]);
    }

    /** The distance across to another pair, or {@link #UNEQUAL}. */
    public int to(int other) {
        return fromA.toIfEqual(firsts[other], fromB, seconds[other]);
    }

    /** The same from one pair to all: element i is for pair i, from {@code first} on. It is good until the next call. */
    public int[] toAll(int pair, int first) {
        if (across.length < WORTH_BATCHING) {
            from(pair);
            for (int other = first; other < across.length; other++) {
                across[other] = to(other);
            }
            return across;
        }
        if (toFirsts == null || toSeconds == null) {
            toFirsts = new DistanceBatch(firsts);
            toSeconds = new DistanceBatch(seconds);
            acrossSeconds = new int[across.length];
        }
        toFirsts.from(firsts[pair], first, across, fromA);
        toSeconds.from(seconds[pair], first, acrossSeconds, fromB);
        markUnequal(across, acrossSeconds, first);
        return across;
    }

    // With no branch, this loop becomes vector instructions.
    private static void markUnequal(int[] across, int[] acrossSeconds, int first) {
        for (int i = first; i < across.length; i++) {
            across[i] |= -(across[i] ^ acrossSeconds[i]) >> 31;
        }
    }
}

package org.analogyindex.core.internal;

/**
 * Two ints in one long, so that millions of pairs need no objects. Where neither is negative, the longs sort by the first
 * int and then by the second.
 */
public final class IntPair {
    private IntPair() {}

    public static long of(int first, int second) {
        return (long) first << Integer.SIZE | Integer.toUnsignedLong(second);
    }

    public static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    public static int second(long pair) {
        return (int) pair;
    }

    /** The same two ints in the other order. */
    public static long swapped(long pair) {
        return Long.rotateLeft(pair, Integer.SIZE);
    }
}

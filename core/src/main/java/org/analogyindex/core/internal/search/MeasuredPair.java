package org.analogyindex.core.internal.search;

/**
 * Two sentences and their distance in one long. The search knows the distance of each short side that it finds, and
 * reading two sentences again to measure it would cost more than all the sorting. The longs sort by distance, and then by
 * the sentences.
 */
public final class MeasuredPair {
    private static final int ID_BITS = 28;

    /** A corpus has at most so many sentences. */
    public static final int MOST_SENTENCES = 1 << ID_BITS;

    /** Stands for this distance and for any greater one. */
    public static final int FAR = 127;

    private MeasuredPair() {}

    public static long of(int first, int second, int distance) {
        return ((long) Math.min(distance, FAR) << ID_BITS | first) << ID_BITS | second;
    }

    public static int first(long pair) {
        return second(pair >>> ID_BITS);
    }

    public static int second(long pair) {
        return (int) pair & (MOST_SENTENCES - 1);
    }

    public static int distance(long pair) {
        return (int) (pair >>> (2 * ID_BITS));
    }

    /** The same two sentences in the other order. */
    public static long swapped(long pair) {
        return of(second(pair), first(pair), distance(pair));
    }
}

package org.analogyindex.solver.internal.order;

import java.util.Arrays;

/** The pairs of neighbouring tokens in a sentence, whose start and end count as a token. Immutable. */
final class NeighbourPairs {
    /** Sorted, with repeats. */
    private final long[] pairs;

    NeighbourPairs(int[] sentence, int boundary) {
        pairs = new long[sentence.length + 1];
        for (int at = 0; at <= sentence.length; at++) {
            pairs[at] = pair(at == 0 ? boundary : sentence[at - 1], at == sentence.length ? boundary : sentence[at]);
        }
        Arrays.sort(pairs);
    }

    private static long pair(int first, int second) {
        return (long) first << 32 | second;
    }

    boolean has(int first, int second) {
        return Arrays.binarySearch(pairs, pair(first, second)) >= 0;
    }

    /** How many pairs one of the two has and the other lacks. */
    int differenceFrom(NeighbourPairs other) {
        int common = 0;
        for (int i = 0, j = 0; i < pairs.length && j < other.pairs.length; ) {
            int comparison = Long.compare(pairs[i], other.pairs[j]);
            common += comparison == 0 ? 1 : 0;
            i += comparison <= 0 ? 1 : 0;
            j += comparison >= 0 ? 1 : 0;
        }
        return pairs.length + other.pairs.length - 2 * common;
    }
}

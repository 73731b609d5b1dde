package org.analogyindex.core.internal.search;

import java.util.Arrays;

/**
 * A growing list of pairs of numbers, each packed into a long. Hot loops make room first, fill the array, and then set the
 * size. A library's list would clear what they wrote.
 */
final class PairList {
    long[] pairs = new long[64];
    int size;

    static long pair(int first, int second) {
        return (long) first << 32 | second;
    }

    static int first(long pair) {
        return (int) (pair >>> 32);
    }

    static int second(long pair) {
        return (int) pair;
    }

    void add(long pair) {
        makeRoom(1);
        pairs[size++] = pair;
    }

    void makeRoom(int more) {
        if (pairs.length - size < more) {
            pairs = Arrays.copyOf(pairs, Math.addExact(size + size / 2, more));
        }
    }
}

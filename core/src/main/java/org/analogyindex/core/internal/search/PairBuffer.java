package org.analogyindex.core.internal.search;

import java.util.Arrays;
import org.analogyindex.core.internal.IntPair;

/**
 * A growing list of {@link IntPair}s. Hot loops make room first, fill the array, and then set the
 * size. A library's list would clear what they wrote.
 */
final class PairBuffer {
    long[] pairs = new long[64];
    int size;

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

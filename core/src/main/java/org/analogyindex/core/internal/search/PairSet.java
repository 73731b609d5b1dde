package org.analogyindex.core.internal.search;

import java.util.Arrays;
import org.analogyindex.core.internal.formal.Signature;

/**
 * An open-addressed set of {@link MeasuredPair}s. The two sentences of a pair differ, so 0 is free to mean an empty slot.
 * Any number of threads may add to it.
 */
public final class PairSet {
    /** The slots of so many pairs stay in the cache between two passes over them. */
    private static final int BATCH = 256;

    private long[] slots = {};
    private int size;

    /** The pairs of several sets, in one array. The sets shrink first, so that their empty slots and it are not held at once. */
    static long[] join(PairSet... sets) {
        Arrays.stream(sets).forEach(PairSet::shrink);
        long[] pairs = new long
                [Math.toIntExact(Arrays.stream(sets).mapToLong(set -> set.size).sum())];
        int count = 0;
        for (PairSet set : sets) {
            System.arraycopy(set.slots, 0, pairs, count, set.size);
            count += set.size;
        }
        return pairs;
    }

    /** Adds a range of an array, and overwrites that range. */
    public synchronized void addAll(long[] pairs, int from, int count) {
        if (size + count > slots.length / 5 * 4) {
            grow(2 * (size + count));
        }
        for (int start = from; start < from + count; start += BATCH) {
            addBatch(pairs, start, Math.min(from + count, start + BATCH));
        }
    }

    private void addBatch(long[] pairs, int from, int to) {
        // With no branch in this loop, the processor waits for all its cache misses at once. A pair that is in its
        // home slot is dropped, as most are found again and again.
        int end = from;
        for (int i = from; i < to; i++) {
            long difference = slots[home(slots, pairs[i])] ^ pairs[i];
            pairs[end] = pairs[i];
            end += (int) (-difference >>> 63);
        }
        for (int i = from; i < end; i++) {
            size += put(slots, pairs[i]) ? 1 : 0;
        }
    }

    /** Empties the set, which keeps its room, and returns what it held. */
    public synchronized long[] takeAll() {
        long[] pairs = new long[size];
        for (int at = 0, count = 0; count < size; at++) {
            pairs[count] = slots[at];
            count += (int) (-slots[at] >>> 63);
            slots[at] = 0;
        }
        size = 0;
        return pairs;
    }

    /** Drops the empty slots. The next addition makes it a set again. */
    private synchronized void shrink() {
        slots = takeAll();
        size = slots.length;
    }

    private void grow(int length) {
        long[] grown = new long[length];
        for (long old : slots) {
            if (old != 0) {
                put(grown, old);
            }
        }
        slots = grown;
    }

    private static int home(long[] slots, long pair) {
        return (int) (((Signature.mix(pair) & 0xFFFFFFFFL) * slots.length) >>> Integer.SIZE);
    }

    private static boolean put(long[] slots, long pair) {
        for (int at = home(slots, pair); slots[at] != pair; at = at + 1 == slots.length ? 0 : at + 1) {
            if (slots[at] == 0) {
                slots[at] = pair;
                return true;
            }
        }
        return false;
    }
}

package org.analogyindex.core.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Finds bags by signature. Most look-ups find nothing, and a small bit filter answers those. Immutable. */
public final class SignatureTable {
    private static final int[] NONE = {};

    private final long[] signatures;
    private final long[] filter;
    // An open-addressed table: for each slot, a signature, and one more than the first bag that has it.
    private final long[] keys;
    private final int[] firsts;
    private final int[] next;

    /** A bag is known by its place in the array, which must not change. */
    public SignatureTable(long[] signatures) {
        this.signatures = signatures;
        filter = new long[Integer.highestOneBit(Math.max(4, signatures.length)) / 2];
        keys = new long[Integer.highestOneBit(signatures.length + signatures.length / 3 + 1) * 2];
        firsts = new int[keys.length];
        next = new int[signatures.length];
        for (int bag = 0; bag < signatures.length; bag++) {
            long signature = signatures[bag];
            filter[hash(signature) & (filter.length - 1)] |= bits(signature);
            int slot = slotOf(signature);
            next[bag] = firsts[slot] - 1;
            keys[slot] = signature;
            firsts[slot] = bag + 1;
        }
    }

    public int size() {
        return signatures.length;
    }

    public long signature(int bag) {
        return signatures[bag];
    }

    /** The first bag with that signature, or -1. */
    public int first(long signature) {
        return mayHold(signature) ? firsts[slotOf(signature)] - 1 : -1;
    }

    /** All bags with that signature, in order. */
    public int[] all(long signature) {
        int first = first(signature);
        if (first < 0) {
            return NONE;
        }
        IntArrayList found = new IntArrayList(2);
        for (int bag = first; bag >= 0; bag = next[bag]) {
            found.add(bag);
        }
        int[] bags = found.toIntArray();
        Arrays.sort(bags);
        return bags;
    }

    /** The next bag with this one's signature, or -1. */
    public int next(int bag) {
        return next[bag];
    }

    /** False for nearly all signatures that no bag has. */
    private boolean mayHold(long signature) {
        return (bits(signature) & ~filter[hash(signature) & (filter.length - 1)]) == 0;
    }

    /** The slot that has a signature, or else the empty one where it belongs. */
    private int slotOf(long signature) {
        int slot = hash(signature) & (keys.length - 1);
        while (keys[slot] != signature && firsts[slot] != 0) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    private static int hash(long signature) {
        return (int) (signature >>> 14);
    }

    private static long bits(long signature) {
        return 1L << (signature >>> 58) | 1L << (signature >>> 52) | 1L << (signature >>> 46);
    }
}

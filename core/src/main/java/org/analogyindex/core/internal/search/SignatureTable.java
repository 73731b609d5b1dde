package org.analogyindex.core.internal.search;

/** Finds bags by signature. Most look-ups find nothing, and a small bit filter answers those. Immutable. */
public final class SignatureTable {
    private final long[] signatures;
    private final long[] filter;
    private final int[] heads;
    private final int[] next;

    /** A bag is known by its place in the array, which must not change. */
    public SignatureTable(long[] signatures) {
        this.signatures = signatures;
        int size = Integer.highestOneBit(Math.max(4, signatures.length));
        filter = new long[size / 2];
        heads = new int[size * 2];
        next = new int[signatures.length];
        for (int bag = 0; bag < signatures.length; bag++) {
            long signature = signatures[bag];
            filter[slot(signature) & (filter.length - 1)] |= bits(signature);
            int slot = slot(signature) & (heads.length - 1);
            next[bag] = heads[slot] - 1;
            heads[slot] = bag + 1;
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
        long bits = bits(signature);
        if ((filter[slot(signature) & (filter.length - 1)] & bits) != bits) {
            return -1;
        }
        return from(heads[slot(signature) & (heads.length - 1)] - 1, signature);
    }

    /** The next bag with this one's signature, or -1. */
    public int next(int bag) {
        return from(next[bag], signatures[bag]);
    }

    private int from(int first, long signature) {
        int bag = first;
        while (bag >= 0 && signatures[bag] != signature) {
            bag = next[bag];
        }
        return bag;
    }

    private static int slot(long signature) {
        return (int) (signature >>> 20);
    }

    private static long bits(long signature) {
        return 1L << (signature >>> 58) | 1L << (signature >>> 52);
    }
}

package org.analogyindex.core.search;

import java.util.Arrays;

/**
 * The bags, grouped by the low bits of their signatures, with the fullest bucket first. Partition r pairs the bucket of
 * each residue i with the bucket of r - i. Immutable.
 */
final class Buckets {
    /** The number of buckets, and of partitions: a power of two. */
    final int count;
    /** For each bucket, the low bits that its signatures have. */
    final int[] residue;
    /** For each value of the low bits, its bucket. */
    final int[] ofResidue;
    /** Bucket k has the slots from {@code start[k]} up to {@code start[k + 1]}. */
    final int[] start;
    /** For each slot, its bag. */
    final int[] bag;
    /** For each slot, its signature. The length is a power of two, so that a mask can replace the bounds check. */
    final long[] signatures;

    Buckets(long[] bagSignatures) {
        int n = bagSignatures.length;
        count = Integer.highestOneBit(Math.max(1, n / Integer.getInteger("s", 6)));
        long[] keys = new long[count];
        Arrays.setAll(keys, low -> low);
        for (long signature : bagSignatures) {
            keys[(int) signature & (count - 1)] -= 1L << 32;
        }
        Arrays.sort(keys);
        residue = new int[count];
        ofResidue = new int[count];
        start = new int[count + 1];
        for (int k = 0; k < count; k++) {
            residue[k] = (int) keys[k];
            ofResidue[residue[k]] = k;
            start[k + 1] = start[k] - (int) (keys[k] >> 32);
        }
        bag = new int[n];
        signatures = new long[Integer.highestOneBit(n + PartitionScan.ROW_STEP) * 2];
        int[] free = start.clone();
        for (int b = 0; b < n; b++) {
            int slot = free[ofResidue[(int) bagSignatures[b] & (count - 1)]]++;
            bag[slot] = b;
            signatures[slot] = bagSignatures[b];
        }
    }

    int size(int bucket) {
        return start[bucket + 1] - start[bucket];
    }
}

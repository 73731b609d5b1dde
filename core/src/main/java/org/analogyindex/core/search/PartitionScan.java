package org.analogyindex.core.search;

import java.util.Arrays;

/**
 * One thread's work in the dense search: finds the sums of a partition that may occur twice.
 *
 * <p>The first pass puts every sum into a Bloom filter, and notes those that were already there. The second collects
 * every pair whose sum was noted. A filter has no false negatives, so all pairs with equal sums are collected.
 *
 * <p>Buckets are short and uneven, and a loop over each would mostly pay for mispredicted exits. So of two buckets that
 * meet, each bag of the later one becomes a <em>row</em>, which points at the fuller one. Rows then come ordered by the
 * size of what they point at, and <em>layer</em> l, the l-th partner of every row that has one, is one long loop.
 */
final class PartitionScan {
    static final int ROW_STEP = 4;

    private final Buckets buckets;
    private final EqualSums sums;
    private final long[] seen;
    private final long[] noted;

    private final int[] rowSlot;
    private final int[] rowPartners;
    /** For each layer, how many rows reach it. */
    private final int[] layerRows;

    PartitionScan(Buckets buckets, EqualSums sums) {
        this.buckets = buckets;
        this.sums = sums;
        int n = buckets.bag.length;
        long pairs = (long) n * n / 2 / buckets.count;
        seen = new long[Integer.highestOneBit((int) Math.max(64, pairs / Integer.getInteger("f", 3)))];
        noted = new long[seen.length / Integer.getInteger("g", 16)];
        rowSlot = new int[n + ROW_STEP];
        rowPartners = new int[n + ROW_STEP];
        layerRows = new int[buckets.size(0)];
    }

    void run(int partition) {
        Arrays.fill(seen, 0);
        Arrays.fill(noted, 0);
        listRows(partition);
        for (int layer = 0; layer < layerRows.length; layer++) {
            note(layer, layerRows[layer]);
        }
        withinBuckets(partition, false);
        for (int layer = 0; layer < layerRows.length; layer++) {
            collect(layer, layerRows[layer]);
        }
        withinBuckets(partition, true);
        sums.check();
    }

    private void listRows(int partition) {
        int[] start = buckets.start;
        int rows = 0;
        int layers = layerRows.length;
        for (int bucket = 0; bucket < buckets.count; bucket++) {
            while (layers > start[bucket + 1] - start[bucket]) {
                layerRows[--layers] = rows;
            }
            int other = buckets.ofResidue[(partition - buckets.residue[bucket]) & (buckets.count - 1)];
            if (other > bucket) {
                for (int slot = start[other]; slot < start[other + 1]; slot++) {
                    rowSlot[rows] = slot;
                    rowPartners[rows++] = start[bucket];
                }
            }
        }
        Arrays.fill(layerRows, 0, layers, rows);
    }

    private void note(int layer, int rows) {
        long[] signatures = buckets.signatures;
        int mask = signatures.length - 1;
        for (int row = 0; row < rows; row++) {
            note(seen, noted, signatures[rowSlot[row] & mask] + signatures[(rowPartners[row] + layer) & mask]);
        }
    }

    private void collect(int layer, int rows) {
        long[] signatures = buckets.signatures;
        long[] noted = this.noted;
        int mask = signatures.length - 1;
        for (int row = 0; row < rows; row++) {
            if (isNoted(noted, signatures[rowSlot[row] & mask] + signatures[(rowPartners[row] + layer) & mask])) {
                sums.add(buckets.bag[rowSlot[row]], buckets.bag[rowPartners[row] + layer]);
            }
        }
    }

    /** The pairs inside the at most two buckets that meet themselves in this partition, each bag with itself too. */
    private void withinBuckets(int partition, boolean collecting) {
        for (int twice = partition; twice % 2 == 0 && twice < 2 * buckets.count; twice += buckets.count) {
            int bucket = buckets.ofResidue[twice / 2];
            for (int x = buckets.start[bucket]; x < buckets.start[bucket + 1]; x++) {
                for (int y = x; y < buckets.start[bucket + 1]; y++) {
                    long sum = buckets.signatures[x] + buckets.signatures[y];
                    if (!collecting) {
                        note(seen, noted, sum);
                    } else if (isNoted(noted, sum)) {
                        sums.add(buckets.bag[x], buckets.bag[y]);
                    }
                }
            }
        }
    }

    private static void note(long[] seen, long[] noted, long sum) {
        long bits = 1L << (sum >>> 58) | 1L << (sum >>> 52) | 1L << (sum >>> 46);
        int at = (int) (sum >>> 24) & (seen.length - 1);
        long word = seen[at];
        seen[at] = word | bits;
        if ((bits & ~word) == 0) {
            noted[(int) (sum >>> 30) & (noted.length - 1)] |= 1L << (sum >>> 24);
        }
    }

    private static boolean isNoted(long[] noted, long sum) {
        return (noted[(int) (sum >>> 30) & (noted.length - 1)] & 1L << (sum >>> 24)) != 0;
    }
}

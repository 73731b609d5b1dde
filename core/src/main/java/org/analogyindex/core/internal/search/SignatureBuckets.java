package org.analogyindex.core.internal.search;

/**
 * The bags, laid out for the dense search. A bucket holds those whose signatures have the same low bits, and partition r
 * pairs each bucket i with bucket i - r. <em>Slots</em> are ordered by bucket, and then by band. Immutable.
 */
final class SignatureBuckets {
    // Larger buckets make longer loops, and smaller ones smaller filters.
    private static final int INSIDE_PAIRS_PER_PARTITION = 2_800_000;
    private static final int FEWEST_PER_BUCKET = 32;
    private static final int MOST_PER_BUCKET = 160;

    /** The number of buckets: a power of two. */
    final int count;

    /** A <em>cell</em> is one band of one bucket. This is the first slot of each. */
    final int[] start;

    // For each slot.
    final int[] bag;
    final long[] profiles;
    final int[] keys;
    final int[] negatedKeys;
    final int[] scrambledKeys;

    private final int cellsPerBucket;

    SignatureBuckets(TokenBags bags, RarityBands bands) {
        int n = bags.count();
        cellsPerBucket = bands.count;
        double size = INSIDE_PAIRS_PER_PARTITION / (bands.insideShare * n);
        count = Integer.highestOneBit((int)
                Math.max(1, n / Math.max(FEWEST_PER_BUCKET, Math.min(MOST_PER_BUCKET, size))));
        start = new int[count * bands.count + 1];
        int[] cells = new int[n];
        for (int b = 0; b < n; b++) {
            cells[b] = firstCell((int) bags.signatures[b]) + bands.ofBag[b];
            start[cells[b]]++;
        }
        for (int i = 1; i < start.length; i++) {
            start[i] += start[i - 1];
        }
        bag = new int[n];
        profiles = new long[n];
        keys = new int[n];
        negatedKeys = new int[n];
        scrambledKeys = new int[n];
        for (int b = 0; b < n; b++) {
            int slot = --start[cells[b]];
            bag[slot] = b;
            profiles[slot] = bands.profiles[b];
            keys[slot] = key(bags.sentences[bags.start[b]], bags.weights);
            negatedKeys[slot] = -keys[slot];
            scrambledKeys[slot] = scramble(keys[slot]);
        }
    }

    /** Partitions r and -r hold the same pairs, turned round, so only half of them are run. */
    int partitions() {
        return count / 2 + 1;
    }

    /** The first cell of the bucket that has these low bits. */
    int firstCell(int bits) {
        return (bits & (count - 1)) * cellsPerBucket;
    }

    int size(int cell) {
        return start[cell + 1] - start[cell];
    }

    /** Keeps differences, but has other bits, so that a second filter does not repeat the mistakes of the first. */
    static int scramble(int key) {
        return key * 0x9E3779B1;
    }

    /** A second signature, from the high halves of the weights, so that it owes nothing to the bucket. */
    private static int key(int[] tokens, long[] weights) {
        int sum = 0;
        for (int token : tokens) {
            sum += (int) (weights[token] >>> 32);
        }
        return sum;
    }
}

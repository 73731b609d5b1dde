package org.analogyindex.core.search;

import java.util.function.IntConsumer;

/**
 * The search for small vocabularies. In an analogy, sig(A) + sig(D) = sig(B) + sig(C), so it is enough to find the
 * pairs of bags with equal sums. Equal sums have equal low bits, which cut the pairs into <em>partitions</em> small
 * enough for the cache. Time is quadratic, and memory linear. A part is a range of partitions.
 */
final class DenseSearch implements Parts {
    private static final double NANOSECONDS_PER_PAIR = 1.2;

    private final Bags bags;
    private final Buckets buckets;
    private final int parts;

    DenseSearch(Bags bags, int grain) {
        this.bags = bags;
        buckets = new Buckets(bags.signatures);
        // On a long job, more parts keep the progress bar moving and let an interrupt through.
        parts = (int) Math.min(buckets.count, Math.max(grain, nanoseconds() / 1e9));
    }

    static double nanoseconds(int bags) {
        return NANOSECONDS_PER_PAIR * bags * (bags + 1.0) / 2;
    }

    @Override
    public int count() {
        return parts;
    }

    @Override
    public double nanoseconds() {
        return nanoseconds(bags.count());
    }

    @Override
    public IntConsumer worker(Findings findings) {
        PartitionScan scan = new PartitionScan(buckets, new EqualSums(bags, findings));
        return part -> {
            for (int partition = part; partition < buckets.count; partition += parts) {
                scan.run(partition);
            }
        };
    }
}

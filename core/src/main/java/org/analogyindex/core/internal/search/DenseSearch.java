package org.analogyindex.core.internal.search;

import java.util.function.IntConsumer;

/**
 * The search for small vocabularies. In an analogy, sig(A) - sig(B) = sig(C) - sig(D), and in the form that is counted A
 * and B share their rarest token. So only the differences of pairs <em>inside</em> one of the {@link RarityBands}, about a
 * tenth of all, go into a {@link KeyFilter}. Every other pair costs one probe of it.
 *
 * <p>Equal differences have equal low bits, which cut the pairs into <em>partitions</em> whose filters fit the cache.
 * Time is quadratic, and memory linear. A part is a set of partitions.
 */
final class DenseSearch implements SearchParts {
    private static final double NANOSECONDS_PER_PAIR = 0.45;
    private static final double NANOSECONDS_PER_INSIDE_PAIR = 3.5;

    private final TokenBags bags;
    private final RarityBands bands;
    private final SignatureBuckets buckets;
    private final int parts;

    DenseSearch(TokenBags bags, int grain) {
        this.bags = bags;
        bands = new RarityBands(bags);
        buckets = new SignatureBuckets(bags, bands);
        // On a long job, more parts keep the progress bar moving and let an interrupt through.
        parts = (int) Math.min(buckets.partitions(), Math.max(grain, nanoseconds() / 1e9));
    }

    /** A lower bound on the time, which needs nothing to be laid out. */
    static double atLeast(TokenBags bags) {
        return NANOSECONDS_PER_PAIR * bags.count() * bags.count() / 2;
    }

    @Override
    public int count() {
        return parts;
    }

    @Override
    public double nanoseconds() {
        return atLeast(bags) * (1 + bands.insideShare * NANOSECONDS_PER_INSIDE_PAIR / NANOSECONDS_PER_PAIR);
    }

    @Override
    public IntConsumer worker(AnalogyCounter counter) {
        RatioGrouper grouper = new RatioGrouper(bags, 2, members -> {
            counter.addClass(members, bags.count());
            counter.count();
        });
        PartitionScan scan = new PartitionScan(buckets, bands, grouper);
        return part -> {
            for (int partition = part; partition < buckets.partitions(); partition += parts) {
                scan.run(partition);
            }
        };
    }
}

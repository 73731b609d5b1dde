package org.analogyindex.core.search;

import java.util.function.IntConsumer;

/**
 * The search for small vocabularies. It looks for pairs of bags with equal signature differences, but only among the
 * {@linkplain Bags#linked linked} pairs, which are about two in five in English.
 *
 * <p>That loses nothing. See an analogy as a square. Each sentence's rarest token is also in one of its two neighbours,
 * so each corner lies on a linked side. Two adjacent sides reach only three corners, so two opposite sides are linked:
 * they are the two pairs of a ratio.
 *
 * <p>Equal differences have equal low bits, which cut the pairs into <em>partitions</em> that fit the cache. Time is
 * quadratic, and memory linear. A part is a set of partitions.
 */
final class DenseSearch implements Parts {
    private static final double NANOSECONDS_PER_PAIR = 3.5;

    private final Bags bags;
    private final Runs runs;
    private final int parts;

    DenseSearch(Bags bags, int grain) {
        this.bags = bags;
        runs = new Runs(bags);
        // On a long job, more parts keep the progress bar moving and let an interrupt through.
        parts = (int) Math.min(runs.partitions, Math.max(grain, nanoseconds() / 1e9));
    }

    /** The expected time, without laying anything out. */
    static double nanoseconds(Bags bags) {
        return NANOSECONDS_PER_PAIR * Runs.expectedPairs(bags);
    }

    @Override
    public int count() {
        return parts;
    }

    @Override
    public double nanoseconds() {
        return nanoseconds(bags);
    }

    @Override
    public IntConsumer worker(Findings findings) {
        PartitionScan scan = new PartitionScan(runs, new EqualRatios(bags, new ClassCounter(bags, findings, true)));
        return part -> {
            for (int partition = part; partition < runs.partitions; partition += parts) {
                scan.run(partition);
            }
        };
    }
}

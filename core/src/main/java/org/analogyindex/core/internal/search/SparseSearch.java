package org.analogyindex.core.internal.search;

import java.util.function.IntConsumer;

/**
 * The search for large vocabularies. Take an analogy in the form in which A comes first and B is not after C. A's
 * rarest token is in B or C, and by the order of bags it is in B. So A:B is an entry of {@link PivotPostings} with one of its
 * mates. C:D has the same pivot. Either it is such a pair too, or the pivot is C's rarest token and D lacks it.
 * {@link PivotScan} finds both kinds.
 *
 * <p>A part is a range of entries, whose pairs are its rows.
 */
final class SparseSearch implements SearchParts {
    private final TokenBags bags;
    private final PivotPostings postings;
    private final SketchColumns columns;
    private final LastBags lastBags;
    private final int[] bounds;
    private final double nanoseconds;

    SparseSearch(TokenBags bags, int grain) {
        this.bags = bags;
        postings = new PivotPostings(bags);
        columns = new SketchColumns(bags);
        lastBags = new LastBags(bags.signatures);
        SparseCost cost = new SparseCost(bags, postings, columns);
        bounds = cost.cut(grain);
        nanoseconds = cost.nanoseconds();
    }

    @Override
    public int count() {
        return bounds.length - 1;
    }

    @Override
    public double nanoseconds() {
        return nanoseconds;
    }

    @Override
    public IntConsumer worker(AnalogyCounter counter) {
        PivotScan scan = new PivotScan(bags, postings, columns, lastBags, counter);
        return part -> {
            for (int entry = bounds[part]; entry < bounds[part + 1]; ) {
                int pivot = postings.tokenOf(entry);
                int end = Math.min(bounds[part + 1], postings.start[pivot + 1]);
                scan.run(pivot, entry, end);
                entry = end;
            }
        };
    }
}

package org.analogyindex.searcher.internal.pairs;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a query, which is sorted only as far as it is read. A pair's distance is at least the size of its edit,
 * so the listing starts with pairs of the smallest edits, and those can be sorted without the millions of others.
 * Thread-safe.
 */
final class FoundPairs {
    /** The most tokens of an edit that is sorted first. */
    static final int SMALLEST_EDITS = 2;

    private final int size;
    private final Sorting smallest;
    private final Sorting all;

    /** Takes the number of pairs, and the work of sorting those of the smallest edits, and all. */
    FoundPairs(int size, Supplier<SortedPairs> smallest, Supplier<SortedPairs> all) {
        this.size = size;
        this.smallest = new Sorting(smallest);
        this.all = new Sorting(all);
    }

    static FoundPairs of(SortedPairs sorted) {
        return new FoundPairs(sorted.size(), () -> sorted, () -> sorted);
    }

    int size() {
        return size;
    }

    SortedPairs all() {
        return all.get();
    }

    /** Pairs that have this row of the listing at its place, and all the pairs of its edit. */
    SortedPairs holding(int row) {
        return row < smallest.get().rowsWithin(SMALLEST_EDITS) ? smallest.get() : all();
    }

    /** Work that is done once, unless it fails. */
    private static final class Sorting {
        private Supplier<SortedPairs> work;
        private volatile @Nullable SortedPairs sorted;

        Sorting(Supplier<SortedPairs> work) {
            this.work = work;
        }

        SortedPairs get() {
            SortedPairs known = sorted;
            return known == null ? sort() : known;
        }

        private synchronized SortedPairs sort() {
            SortedPairs result = work.get();
            work = () -> result; // This also frees what the work held.
            sorted = result;
            return result;
        }
    }
}

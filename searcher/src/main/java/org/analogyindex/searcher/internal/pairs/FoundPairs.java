package org.analogyindex.searcher.internal.pairs;

import org.jspecify.annotations.Nullable;

/** The answer to a query: pairs as ids, in the order of their listing. It may search only as far as it is read. Thread-safe. */
interface FoundPairs {
    /**
     * One pair of a listing.
     *
     * @param example the {@linkplain IntPair pair} from which its edit takes its label
     * @param ofEdit how many pairs have its edit, or 0 if they have not been counted
     */
    record Row(int first, int second, int distance, long example, int ofEdit) {}

    /** The row at a place, or null if the listing is shorter. */
    @Nullable
    Row get(int row);

    /** The number of pairs. Unless {@link #isCounted}, that takes the whole search. */
    int size();

    /** Whether all pairs were found at the start. */
    boolean isCounted();

    /** The pairs that start the listing and are soon found. Each of their edits has all its pairs there. */
    default SortedPairs soonest() {
        return byEdit();
    }

    /** All pairs, grouped by their edits. */
    SortedPairs byEdit();
}

package org.analogyindex.searcher.internal.pairs;

import java.util.function.Supplier;
import org.analogyindex.core.internal.Lazy;
import org.jspecify.annotations.Nullable;

/**
 * A listing whose nearest pairs are had without the millions of others. A pair's distance is at least the size of its edit,
 * so the pairs of the smallest edits give the start of the listing exactly. Thread-safe.
 */
final class TieredPairs implements FoundPairs {
    static final int NOT_COUNTED = -1;

    private final int tokens;
    private final Lazy<SortedPairs> smallest;
    private final Lazy<FoundPairs> all;
    private final int count;

    /**
     * Neither job is done before its result is needed.
     *
     * @param smallest gives the pairs of the edits that have at most so many {@code tokens}, or of the commonest of them
     * @param count the number of all pairs, or {@link #NOT_COUNTED}
     */
    TieredPairs(int tokens, Supplier<SortedPairs> smallest, Supplier<FoundPairs> all, int count) {
        this.tokens = tokens;
        this.smallest = new Lazy<>(smallest);
        this.all = new Lazy<>(all);
        this.count = count;
    }

    @Override
    public @Nullable Row get(int row) {
        if (isCounted() && row >= count) {
            return null;
        }
        return (row < smallest.get().rowsWithin(tokens) ? smallest.get() : all.get()).get(row);
    }

    @Override
    public int size() {
        return isCounted() ? count : all.get().size();
    }

    @Override
    public boolean isCounted() {
        return count != NOT_COUNTED;
    }

    @Override
    public SortedPairs soonest() {
        return smallest.get();
    }

    @Override
    public SortedPairs byEdit() {
        return all.get().byEdit();
    }
}

package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.store.internal.sentences.IndexStore;

/** The histogram of the sizes of clusters. */
public final class ClusterSizes {
    /** How many clusters have from {@code minSize} to {@code maxSize} pairs. */
    public record Bin(int minSize, int maxSize, long clusters) {}

    private ClusterSizes() {}

    /** Counts what a query lists, in bins that double: 2, 3 to 4, 5 to 8, and so on up to the last that is not empty. */
    public static List<Bin> of(IndexStore store, ClusterQuery query) {
        long[] counts = new long[Integer.SIZE];
        int last = 0;
        try (ClusterCursor walk = new ClusterCursor(store, query, Progress.NONE)) {
            while (walk.next()) {
                int bin = Integer.SIZE - Integer.numberOfLeadingZeros(walk.size() - 1);
                counts[bin]++;
                last = Math.max(last, bin);
            }
        }
        List<Bin> bins = new ArrayList<>();
        for (int bin = 1; bin <= last; bin++) {
            bins.add(new Bin((1 << (bin - 1)) + 1, 1 << bin, counts[bin]));
        }
        return List.copyOf(bins);
    }
}

package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.ids.IdIndex;

/** The histogram of the sizes of clusters. */
public final class ClusterSizes {
    /** How many clusters have from {@code minSize} to {@code maxSize} pairs. */
    public record Bin(int minSize, int maxSize, long clusters) {}

    private ClusterSizes() {}

    /** Counts what a query lists, in bins that double: 2, 3 to 4, 5 to 8, and so on up to the last that is not empty. */
    public static List<Bin> of(IdIndex index, ClusterQuery query) {
        long[] counts = new long[Integer.SIZE];
        try (Stream<Integer> sizes = ClusterStream.sizes(index, query)) {
            sizes.forEach(size -> counts[Integer.SIZE - Integer.numberOfLeadingZeros(size - 1)]++);
        }
        List<Bin> bins = new ArrayList<>();
        for (int bin = counts.length - 1; bin >= 1; bin--) {
            if (counts[bin] > 0 || !bins.isEmpty()) {
                bins.add(0, new Bin((1 << (bin - 1)) + 1, 1 << bin, counts[bin]));
            }
        }
        return List.copyOf(bins);
    }
}

package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.query.ClassParts;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.SentenceCache;
import org.analogyindex.store.internal.sentences.IndexStore;

/** The histogram of the sizes of clusters. */
public final class ClusterSizes {
    private static final int PARTS_IN_A_ROUND = 256;

    /** How many clusters have from {@code minSize} to {@code maxSize} pairs. */
    public record Bin(int minSize, int maxSize, long clusters) {}

    private ClusterSizes() {}

    /** Counts what a query lists, in bins that double: 2, 3 to 4, 5 to 8, and so on up to the last that is not empty. */
    public static List<Bin> of(IndexStore store, ClusterQuery query) {
        AtomicLongArray counts = new AtomicLongArray(Integer.SIZE);
        if (ClusterStream.listsAllStoredClasses(query)) {
            countOnAllCores(store, query, counts);
        } else {
            count(new ClusterCursor(store, query, Progress.NONE), counts);
        }
        List<Bin> bins = new ArrayList<>();
        for (int bin = counts.length() - 1; bin >= 1; bin--) {
            if (counts.get(bin) > 0 || !bins.isEmpty()) {
                bins.add(0, new Bin((1 << (bin - 1)) + 1, 1 << bin, counts.get(bin)));
            }
        }
        return List.copyOf(bins);
    }

    private static void countOnAllCores(IndexStore store, ClusterQuery query, AtomicLongArray counts) {
        store.verifyChecksums();
        SentenceCache cache = SentenceCache.ifItFits(store);
        ClassParts classes = new ClassParts(store, query.minSize());
        while (classes.nextSize() > 0) {
            Parallel.run(Parallel.allCores(), PARTS_IN_A_ROUND, () -> {
                QueryContext context = new QueryContext(store, cache);
                return part -> count(
                        new ClusterCursor(
                                context,
                                query,
                                StoredClasses.read(context, classes.nextPart().iterator()),
                                Progress.NONE),
                        counts);
            });
        }
    }

    private static void count(ClusterCursor clusters, AtomicLongArray counts) {
        long[] own = new long[counts.length()];
        try (clusters) {
            while (clusters.next()) {
                own[Integer.SIZE - Integer.numberOfLeadingZeros(clusters.size() - 1)]++;
            }
        }
        for (int bin = 0; bin < own.length; bin++) {
            counts.addAndGet(bin, own[bin]);
        }
    }
}

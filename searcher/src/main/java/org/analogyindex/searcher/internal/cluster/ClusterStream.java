package org.analogyindex.searcher.internal.cluster;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.query.ClassListing;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;

/** The clusters of a query, as text. Those of all stored classes are listed part by part. Not thread-safe. */
public final class ClusterStream {
    /** The rows of a class take a quarter of its pairs squared, in bytes. Classes side by side take little of the budget. */
    private static final int LARGEST_SHARED = (int) Math.sqrt(HeapReservation.BUDGET / 8.0);

    /** In a class of fewer pairs than this, time goes with the pairs, and so the time left can be told. */
    private static final int SMALL_CLASS = 128;

    private static final int BYTES_OF_A_CLUSTER = 400;
    private static final int BYTES_OF_A_PAIR = 8;

    private final Progress progress;
    private final AtomicLong pairsLeft;
    private boolean inSmallClasses;
    private long number;

    private ClusterStream(IndexStore store, Progress progress) {
        this.progress = progress;
        pairsLeft = new AtomicLong(store.manifest().statistics().analogies().shortSides());
    }

    /** Starts a listing, which the caller closes. */
    public static Stream<Cluster> of(IndexStore store, ClusterQuery query, Progress progress) {
        if (!listsAllStoredClasses(query)) {
            return new ClusterCursor(store, query, progress).stream();
        }
        progress.stage("Listing the largest classes", -1);
        ClusterStream all = new ClusterStream(store, progress);
        return new ClassListing<Cluster>(
                        store,
                        query.minSize(),
                        LARGEST_SHARED,
                        cluster -> BYTES_OF_A_CLUSTER
                                + BYTES_OF_A_PAIR * cluster.pairs().size(),
                        context -> keys ->
                                new ClusterCursor(context, query, keys).stream().onClose(() -> all.finished(keys)))
                .stream().map(all::numbered);
    }

    /** The sizes of the same clusters, which spares reading their texts. */
    static Stream<Integer> sizes(IndexStore store, ClusterQuery query) {
        if (!listsAllStoredClasses(query)) {
            return new ClusterCursor(store, query, Progress.NONE).sizes();
        }
        return new ClassListing<Integer>(
                        store,
                        query.minSize(),
                        LARGEST_SHARED,
                        size -> Integer.BYTES,
                        context -> keys -> new ClusterCursor(context, query, keys).sizes())
                .stream();
    }

    private static boolean listsAllStoredClasses(ClusterQuery query) {
        return query.edit() == null && query.focus() == null && !query.allRatios();
    }

    /** Any thread may call this. */
    private void finished(List<RatioKey> classes) {
        long pairs = classes.stream().mapToLong(RatioKey::size).sum();
        pairsLeft.addAndGet(-pairs);
        progress.advance(pairs);
    }

    private Cluster numbered(Cluster cluster) {
        if (!inSmallClasses && cluster.classSize() < SMALL_CLASS) {
            inSmallClasses = true;
            progress.stage("Listing clusters", pairsLeft.get());
        }
        return new Cluster(++number, cluster.edit(), cluster.size(), cluster.classSize(), cluster.pairs());
    }
}

package org.analogyindex.searcher.internal.cluster;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.searcher.internal.ids.RatioListing;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.store.internal.sentences.RatioKey;

/** The clusters of a query, as text. Those of all stored classes are listed part by part. Not thread-safe. */
public final class ClusterStream {
    /** The rows of a class take a quarter of its pairs squared, in bytes. Classes side by side take little of the budget. */
    private static final int LARGEST_SHARED = (int) Math.sqrt(Heap.BUDGET / 8.0);

    /** In a class of fewer pairs than this, time goes with the pairs, and so the time left can be told. */
    private static final int SMALL_CLASS = 128;

    private static final int BYTES_OF_A_CLUSTER = 400;
    private static final int BYTES_OF_A_PAIR = 8;

    private final IdIndex index;
    private final ClusterQuery query;
    private final Progress progress;
    private final AtomicLong pairsLeft;
    private boolean inSmallClasses;
    private long number;

    private ClusterStream(IdIndex index, ClusterQuery query, Progress progress) {
        this.index = index;
        this.query = query;
        this.progress = progress;
        pairsLeft = new AtomicLong(index.statistics().analogies().shortSides());
    }

    /** Starts a listing, which the caller closes. */
    public static Stream<Cluster> of(IdIndex index, ClusterQuery query, Progress progress) {
        if (!listsAllStoredClasses(query)) {
            return new ClusterCursor(index, query, progress).stream();
        }
        ClusterStream all = new ClusterStream(index, query, progress);
        return all.listStored().map(cluster -> {
            all.reached(cluster.classSize());
            return new Cluster(++all.number, cluster.edit(), cluster.size(), cluster.classSize(), cluster.pairs());
        });
    }

    /** The sizes of the same clusters, which spares reading their texts. */
    static Stream<Integer> sizes(IdIndex index, ClusterQuery query) {
        if (!listsAllStoredClasses(query)) {
            return new ClusterCursor(index, query, Progress.NONE).sizes();
        }
        return RatioListing.of(
                index,
                query.minSize(),
                LARGEST_SHARED,
                size -> Integer.BYTES,
                context -> keys -> new ClusterCursor(context, query, RatioCursor.of(context, keys)).sizes());
    }

    private static boolean listsAllStoredClasses(ClusterQuery query) {
        return query.edit() == null && query.focus() == null && !query.allRatios();
    }

    private static int bytesOf(Cluster cluster) {
        return BYTES_OF_A_CLUSTER + BYTES_OF_A_PAIR * cluster.pairs().size();
    }

    private Stream<Cluster> listStored() {
        progress.stage("Listing the largest ratio classes", -1);
        return RatioListing.of(
                index,
                query.minSize(),
                LARGEST_SHARED,
                ClusterStream::bytesOf,
                context -> keys -> new ClusterCursor(context, query, RatioCursor.of(context, keys))
                        .stream().onClose(() -> finished(keys)));
    }

    /** Any thread may call this. */
    private void finished(List<RatioKey> classes) {
        long pairs = classes.stream().mapToLong(RatioKey::size).sum();
        pairsLeft.addAndGet(-pairs);
        progress.advance(pairs);
    }

    /** Notes the size of the class that the caller has come to. */
    private void reached(int classSize) {
        if (!inSmallClasses && classSize < SMALL_CLASS) {
            inSmallClasses = true;
            progress.stage("Listing clusters", pairsLeft.get());
        }
    }
}

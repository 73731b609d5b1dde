package org.analogyindex.searcher.internal.cluster;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.query.ClassListing;
import org.analogyindex.searcher.internal.query.LazyStreams;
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

    private final IndexStore store;
    private final ClusterQuery query;
    private final Progress progress;
    private final AtomicLong pairsLeft;
    private boolean inSmallClasses;
    private long number;

    private ClusterStream(IndexStore store, ClusterQuery query, Progress progress) {
        this.store = store;
        this.query = query;
        this.progress = progress;
        pairsLeft = new AtomicLong(store.manifest().statistics().analogies().shortSides());
    }

    /** Starts a listing, which the caller closes. */
    public static Stream<Cluster> of(IndexStore store, ClusterQuery query, Progress progress) {
        if (!listsAllStoredClasses(query)) {
            return new ClusterCursor(store, query, progress).stream();
        }
        ClusterStream all = new ClusterStream(store, query, progress);
        return all.list(cluster -> cluster, ClusterStream::bytesOf).map(cluster -> {
            all.reached(cluster.classSize());
            return new Cluster(++all.number, cluster.edit(), cluster.size(), cluster.classSize(), cluster.pairs());
        });
    }

    /**
     * A text for each cluster, which cannot use its number. Those of small classes are made on the threads that found
     * them. In a large class, that thread has more to do than the caller's.
     */
    public static Stream<String> texts(
            IndexStore store, ClusterQuery query, Progress progress, Function<Cluster, String> text) {
        if (!listsAllStoredClasses(query)) {
            return of(store, query, progress).map(text);
        }
        record Pending(int classSize, int bytes, Supplier<String> text) {}
        Function<Cluster, Pending> prepare = cluster -> {
            if (cluster.classSize() >= SMALL_CLASS) {
                return new Pending(cluster.classSize(), bytesOf(cluster), () -> text.apply(cluster));
            }
            String made = text.apply(cluster);
            return new Pending(cluster.classSize(), BYTES_OF_A_CLUSTER + made.length(), () -> made);
        };
        ClusterStream all = new ClusterStream(store, query, progress);
        return all.list(prepare, Pending::bytes).map(pending -> {
            all.reached(pending.classSize());
            return pending.text().get();
        });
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

    private static int bytesOf(Cluster cluster) {
        return BYTES_OF_A_CLUSTER + BYTES_OF_A_PAIR * cluster.pairs().size();
    }

    /** What a function, which any thread may call, makes of each cluster of all stored classes. */
    private <T> Stream<T> list(Function<Cluster, T> prepare, ToIntFunction<T> bytesOf) {
        progress.stage("Listing the largest classes", -1);
        ClassListing<T> listing =
                new ClassListing<>(store, query.minSize(), LARGEST_SHARED, bytesOf, context -> keys -> {
                    ClusterCursor part = new ClusterCursor(context, query, keys);
                    return LazyStreams.until(() -> part.next() ? prepare.apply(part.cluster()) : null)
                            .onClose(part::close)
                            .onClose(() -> finished(keys));
                });
        return listing.stream();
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

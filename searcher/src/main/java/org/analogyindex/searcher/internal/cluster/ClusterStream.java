package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.query.LazyStreams;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.QueryContextPool;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.RatioReader;
import org.jspecify.annotations.Nullable;

/**
 * The clusters of a query, as text. A listing of all stored classes starts on one thread, so that a first page costs no
 * more than it must. Once it has proved long, its many small classes are listed in rounds, on all cores. No thread
 * outlives a call, so the index can be closed at any time between two. Not thread-safe.
 */
public final class ClusterStream {
    /** A class of so many pairs may have too many clusters to hold in memory, and is listed one cluster at a time. */
    private static final int LARGE_CLASS = 1000;

    private static final int CLUSTERS_BEFORE_ROUNDS = 2000;

    // A round has so many parts, each of about so much work.
    private static final int PARTS = 32;
    private static final int WORK_OF_A_PART = 2000;

    private final ClusterQuery query;
    private final Progress progress;
    private final RatioReader ratios;
    private final QueryContextPool contexts;
    private @Nullable RatioKey nextKey;
    private Iterator<Cluster> round = Collections.emptyIterator();
    private long number;

    private ClusterStream(IndexStore store, ClusterQuery query, Progress progress) {
        store.verifyChecksums();
        this.query = query;
        this.progress = progress;
        ratios = store.fields().ratios();
        contexts = new QueryContextPool(store);
        nextKey = ratios.largest(Integer.MAX_VALUE);
    }

    /** Starts a listing, which the caller closes. */
    public static Stream<Cluster> of(IndexStore store, ClusterQuery query, Progress progress) {
        if (query.edit() != null || query.focus() != null || query.allRatios()) {
            return new ClusterCursor(store, query, progress).stream();
        }
        progress.stage(
                "Listing clusters", store.manifest().statistics().analogies().shortSides());
        return new ClusterStream(store, query, progress).stream(new QueryContext(store));
    }

    private Stream<Cluster> stream(QueryContext context) {
        RatioClassSource firstClasses = RatioClassSource.ofBatches(() -> {
            RatioKey key = peek();
            boolean inRounds = key == null || (key.size() < LARGE_CLASS && number >= CLUSTERS_BEFORE_ROUNDS);
            return inRounds ? null : RatioClass.read(context, take(key));
        });
        ClusterCursor first = new ClusterCursor(context, query, firstClasses, progress);
        return LazyStreams.until(() -> numbered(!round.hasNext() && first.next() ? first.cluster() : nextOfRounds()))
                .onClose(first::close);
    }

    private @Nullable Cluster numbered(@Nullable Cluster cluster) {
        return cluster == null
                ? null
                : new Cluster(++number, cluster.edit(), cluster.size(), cluster.classSize(), cluster.pairs());
    }

    private @Nullable Cluster nextOfRounds() {
        while (!round.hasNext() && peek() != null) {
            List<List<RatioKey>> parts = new ArrayList<>();
            while (parts.size() < PARTS && peek() != null) {
                parts.add(nextPart());
            }
            List<List<Cluster>> listed = new ArrayList<>(Collections.nCopies(parts.size(), List.of()));
            Parallel.run(Parallel.allCores(), parts.size(), () -> i -> listed.set(i, clustersOf(parts.get(i))));
            round = listed.stream().flatMap(List::stream).iterator();
        }
        return round.hasNext() ? round.next() : null;
    }

    private List<RatioKey> nextPart() {
        List<RatioKey> keys = new ArrayList<>();
        int work = 0;
        for (RatioKey key = peek(); key != null && work < WORK_OF_A_PART; key = peek()) {
            work += key.size();
            keys.add(take(key));
        }
        return keys;
    }

    private List<Cluster> clustersOf(List<RatioKey> keys) {
        return contexts.with(context -> {
            RatioClassSource classes = StoredClasses.read(context, keys.iterator());
            try (Stream<Cluster> clusters = new ClusterCursor(context, query, classes, progress).stream()) {
                return clusters.toList();
            }
        });
    }

    /** The next class to list, or null if none is left that is large enough. */
    private @Nullable RatioKey peek() {
        return nextKey != null && nextKey.size() >= query.minSize() ? nextKey : null;
    }

    private RatioKey take(RatioKey key) {
        nextKey = ratios.after(key);
        return key;
    }
}

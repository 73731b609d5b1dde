package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.query.ClassParts;
import org.analogyindex.searcher.internal.query.LazyStreams;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.QueryContextPool;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.analogyindex.searcher.internal.query.SentenceCache;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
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

    private static final int PARTS_IN_A_ROUND = 32;

    private final ClusterQuery query;
    private final Progress progress;
    private final IndexStore store;
    private final ClassParts classes;
    private @Nullable QueryContextPool contexts;
    private Iterator<Cluster> round = Collections.emptyIterator();
    private long number;

    private ClusterStream(IndexStore store, ClusterQuery query, Progress progress) {
        store.verifyChecksums();
        this.query = query;
        this.progress = progress;
        this.store = store;
        classes = new ClassParts(store, query.minSize());
    }

    /** Starts a listing, which the caller closes. */
    public static Stream<Cluster> of(IndexStore store, ClusterQuery query, Progress progress) {
        if (!listsAllStoredClasses(query)) {
            return new ClusterCursor(store, query, progress).stream();
        }
        progress.stage(
                "Listing clusters", store.manifest().statistics().analogies().shortSides());
        return new ClusterStream(store, query, progress).stream();
    }

    static boolean listsAllStoredClasses(ClusterQuery query) {
        return query.edit() == null && query.focus() == null && !query.allRatios();
    }

    private Stream<Cluster> stream() {
        QueryContext context = new QueryContext(store);
        RatioClassSource firstClasses = RatioClassSource.ofBatches(() -> {
            boolean inRounds = classes.nextSize() < LARGE_CLASS && number >= CLUSTERS_BEFORE_ROUNDS;
            RatioKey key = inRounds ? null : classes.nextClass();
            return key == null ? null : RatioClass.read(context, key);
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
        while (!round.hasNext() && classes.nextSize() > 0) {
            if (contexts == null) {
                contexts = new QueryContextPool(store, SentenceCache.ifItFits(store));
            }
            round = nextRound(contexts);
        }
        return round.hasNext() ? round.next() : null;
    }

    private Iterator<Cluster> nextRound(QueryContextPool pool) {
        List<List<RatioKey>> parts =
                Stream.generate(classes::nextPart).limit(PARTS_IN_A_ROUND).toList();
        List<List<Cluster>> listed = new ArrayList<>(Collections.nCopies(parts.size(), List.of()));
        Parallel.run(
                Parallel.allCores(),
                parts.size(),
                () -> i -> listed.set(i, pool.with(context -> clustersOf(parts.get(i), context))));
        return listed.stream().flatMap(List::stream).iterator();
    }

    private List<Cluster> clustersOf(List<RatioKey> keys, QueryContext context) {
        RatioClassSource part = StoredClasses.read(context, keys.iterator());
        try (Stream<Cluster> clusters = new ClusterCursor(context, query, part, progress).stream()) {
            return clusters.toList();
        }
    }
}

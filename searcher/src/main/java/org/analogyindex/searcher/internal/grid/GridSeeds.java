package org.analogyindex.searcher.internal.grid;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.jspecify.annotations.Nullable;

/**
 * The clusters that grids grow from, each as the two sentences of each pair. The first cluster of each class, the largest
 * class first, has its turn before the others, which overlap it. Not thread-safe.
 */
final class GridSeeds implements AutoCloseable {
    /** The first cluster of a class of so many pairs is slow to find, so that is left to the thread that grows it. */
    private static final int LARGE_CLASS = 500;

    private final IdIndex index;
    private final ClusterQuery all;
    private final ClusterQuery firsts;
    private final RatioCursor classes;
    private ClusterCursor cursor;
    private boolean firstPass = true;

    /** Gives a seed on any thread, or an empty one if there turns out to be none. */
    interface Seed extends Function<IdReader, int[]> {}

    GridSeeds(IdIndex index, @Nullable String focus) {
        this.index = index;
        all = ClusterQuery.SHORT_SIDES.withFocus(focus);
        firsts = all.withPerClass(1);
        IdReader context = index.newReader();
        classes = RatioCursor.all(context, focus == null ? 1 : Integer.MAX_VALUE);
        cursor = focus == null
                ? new ClusterCursor(context, firsts, classes)
                : new ClusterCursor(index, firsts, Progress.NONE);
    }

    /** The id of the focus, or -1. */
    int focus() {
        return cursor.focus();
    }

    /** The next seed, or null after the last. Those that are quick to find are passed over unless they pass a test. */
    @Nullable
    Seed next(Predicate<int[]> wanted) {
        RatioKey large = classes.nextSize() >= LARGE_CLASS ? classes.nextKey() : null;
        if (large != null) {
            return context -> {
                try (ClusterCursor own = new ClusterCursor(context, firsts, RatioCursor.of(context, List.of(large)))) {
                    return own.next() ? sentencesOf(own) : new int[0];
                }
            };
        }
        while (cursor.next() || startSecondPass()) {
            int[] seed = sentencesOf(cursor);
            if (wanted.test(seed)) {
                return context -> seed;
            }
        }
        return null;
    }

    @Override
    public void close() {
        cursor.close();
    }

    /** Returns whether there is a cluster. */
    private boolean startSecondPass() {
        if (!firstPass) {
            return false;
        }
        firstPass = false;
        cursor = new ClusterCursor(index, all, Progress.NONE);
        return cursor.next();
    }

    private static int[] sentencesOf(ClusterCursor cluster) {
        int[] sentences = new int[2 * cluster.size()];
        Arrays.setAll(sentences, i -> i % 2 == 0 ? cluster.first(i / 2) : cluster.second(i / 2));
        return sentences;
    }
}

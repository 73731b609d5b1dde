package org.analogyindex.indexer.internal.build;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.store.internal.sentences.RatioRecords.Run;

/**
 * Joins the runs of several shares of the short sides, and gives each share of a run its place among all pairs. First
 * {@link #count} every share, then call {@link #lay}, and then {@link #take} them in the order of their ratios. Not
 * thread-safe.
 */
public final class RunPlaces {
    /** By key, the pairs of a run, and once they are laid, the place of its next pair. */
    private final Long2IntOpenHashMap next = new Long2IntOpenHashMap();

    private final List<Run> runs = new ArrayList<>();

    public void count(Run share) {
        next.addTo(key(share.distance(), share.classSize()), share.pairs());
    }

    /** Puts the runs one after another. */
    public void lay() {
        long[] keys = next.keySet().toLongArray();
        Arrays.sort(keys);
        int start = 0;
        for (long key : keys) {
            int pairs = next.put(key, start);
            runs.add(run(key, pairs));
            start = Math.addExact(start, pairs);
        }
    }

    /** The place of a share's first pair. */
    public int take(Run share) {
        return next.addTo(key(share.distance(), share.classSize()), share.pairs());
    }

    /** The whole runs, in order. */
    public List<Run> runs() {
        return runs;
    }

    /** A number for a run, which sorts as runs do. */
    static long key(int distance, int classSize) {
        return IntPair.of(distance, Integer.MAX_VALUE - classSize);
    }

    static int classSize(long key) {
        return Integer.MAX_VALUE - IntPair.second(key);
    }

    static Run run(long key, int pairs) {
        return new Run(IntPair.first(key), classSize(key), pairs);
    }
}

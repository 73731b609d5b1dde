package org.analogyindex.spark;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.PairSet;
import org.analogyindex.core.internal.search.SearchResults;
import org.analogyindex.store.internal.sentences.RatioRecords;
import scala.Tuple2;

/**
 * The merging stage. A slice has a range of the shards of {@link SearchResults}, and a range of positions, whichever tasks
 * found their pairs and counts.
 *
 * @param count the number of slices, which is at most that of the shards
 * @param positions the size of the corpus
 */
record ResultSlices(int count, int positions) implements Serializable {
    /**
     * A merged slice.
     *
     * @param shares the number of analogies at each position, from {@code firstPosition} on
     * @param pairs distinct pairs of sentences, in stored order
     * @param runs the runs that they are in
     */
    @SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
    record Sorted(long analogies, int firstPosition, long[] shares, long[] pairs, List<RatioRecords.Run> runs)
            implements Serializable {}

    /** Cuts a task's result into one piece for each slice that it has something for. */
    List<Tuple2<Integer, TaskResult>> cut(TaskResult found) {
        List<Tuple2<Integer, TaskResult>> pieces = new ArrayList<>();
        for (int slice = 0, from = 0, to = 0; slice < count; slice++, from = to) {
            int place = Arrays.binarySearch(found.positions(), firstPosition(slice + 1));
            to = place < 0 ? -place - 1 : place;
            TaskResult piece = new TaskResult(
                    slice == 0 ? found.analogies() : 0,
                    Arrays.copyOfRange(found.positions(), from, to),
                    Arrays.copyOfRange(found.shares(), from, to),
                    Arrays.copyOfRange(found.shortSides(), firstShard(slice), firstShard(slice + 1)));
            if (!piece.isEmpty()) {
                pieces.add(new Tuple2<>(slice, piece));
            }
        }
        return pieces;
    }

    /** Joins the pieces of one slice: it adds up their counts, keeps each pair once, and sorts them. */
    Sorted merge(int slice, Iterator<TaskResult> arriving, SearchJob job) {
        List<TaskResult> pieces = new ArrayList<>();
        arriving.forEachRemaining(pieces::add);
        long analogies = 0;
        int first = firstPosition(slice);
        long[] shares = new long[firstPosition(slice + 1) - first];
        for (TaskResult piece : pieces) {
            analogies += piece.analogies();
            for (int i = 0; i < piece.positions().length; i++) {
                shares[piece.positions()[i] - first] += piece.shares()[i];
            }
        }
        long[] pairs = SearchResults.toSentences(distinctPairs(slice, pieces), job.ids());
        return new Sorted(analogies, first, shares, pairs, job.sorter().sort(pairs, Progress.NONE));
    }

    /** Goes shard by shard, since the set of one stays in the processor's cache. */
    private long[] distinctPairs(int slice, List<TaskResult> pieces) {
        LongArrayList distinct = new LongArrayList();
        PairSet set = new PairSet();
        for (int shard = 0; shard < firstShard(slice + 1) - firstShard(slice); shard++) {
            for (TaskResult piece : pieces) {
                set.addAll(piece.shortSides()[shard], 0, piece.shortSides()[shard].length);
            }
            distinct.addElements(distinct.size(), set.takeAll());
        }
        return distinct.toLongArray();
    }

    private int firstPosition(int slice) {
        return (int) ((long) positions * slice / count);
    }

    private int firstShard(int slice) {
        return SearchResults.SHARDS * slice / count;
    }
}

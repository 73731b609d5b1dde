package org.analogyindex.spark;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.PairSet;
import org.analogyindex.indexer.internal.build.ShortSideTable;
import org.analogyindex.store.internal.sentences.RatioRecords;
import scala.Tuple2;

/** The merging stage. A slice has a range of ratios and some of the sentences, whichever tasks found their pairs and counts. */
final class ResultSlices {
    private ResultSlices() {}

    /** A slice whose pairs are distinct and in stored order, and the runs that they are in. */
    record Sorted(TaskResult found, List<RatioRecords.Run> runs) implements Serializable {}

    /** Cuts a task's result into one piece for each slice that it has something for. */
    static List<Tuple2<Integer, TaskResult>> cut(TaskResult found, int slices, ShortSideTable table) {
        int[] sentences = found.sentences();
        int[] sliceOfSentence = Arrays.stream(sentences).map(id -> id % slices).toArray();
        long[][] ids = deal(Arrays.stream(sentences).asLongStream().toArray(), sliceOfSentence, slices);
        long[][] shares = deal(found.shares(), sliceOfSentence, slices);
        long[][] pairs = deal(found.shortSides(), table.rangesOf(found.shortSides(), slices), slices);
        List<Tuple2<Integer, TaskResult>> pieces = new ArrayList<>();
        for (int slice = 0; slice < slices; slice++) {
            long analogies = slice == 0 ? found.analogies() : 0;
            if (analogies > 0 || ids[slice].length > 0 || pairs[slice].length > 0) {
                int[] own = Arrays.stream(ids[slice]).mapToInt(id -> (int) id).toArray();
                pieces.add(new Tuple2<>(slice, new TaskResult(analogies, own, shares[slice], pairs[slice])));
            }
        }
        return pieces;
    }

    /**
     * Joins the pieces of one slice: it adds up their counts, keeps each pair once, and sorts them.
     *
     * @param room for how many pairs to make room at the start
     */
    static Sorted merge(Iterator<TaskResult> pieces, int room, ShortSideTable table) {
        long analogies = 0;
        Int2LongOpenHashMap shares = new Int2LongOpenHashMap();
        PairSet pairs = new PairSet(room);
        while (pieces.hasNext()) {
            TaskResult piece = pieces.next();
            analogies += piece.analogies();
            for (int i = 0; i < piece.sentences().length; i++) {
                shares.addTo(piece.sentences()[i], piece.shares()[i]);
            }
            pairs.addAll(piece.shortSides(), 0, piece.shortSides().length);
        }
        int[] sentences = shares.keySet().toIntArray();
        TaskResult whole = new TaskResult(
                analogies,
                sentences,
                Arrays.stream(sentences).mapToLong(shares::get).toArray(),
                PairSet.join(pairs));
        return new Sorted(whole, table.sort(whole.shortSides(), Progress.NONE));
    }

    /** The numbers of each slice, given the slice of each number. */
    private static long[][] deal(long[] numbers, int[] sliceOf, int slices) {
        int[] sizes = new int[slices];
        for (int slice : sliceOf) {
            sizes[slice]++;
        }
        long[][] dealt = new long[slices][];
        Arrays.setAll(dealt, slice -> new long[sizes[slice]]);
        for (int i = 0; i < numbers.length; i++) {
            dealt[sliceOf[i]][--sizes[sliceOf[i]]] = numbers[i];
        }
        return dealt;
    }
}

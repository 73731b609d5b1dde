package org.analogyindex.spark;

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

/**
 * The merging stage. A slice has a range of ratios and a range of sentences, whichever tasks found their pairs and counts.
 *
 * @param count the number of slices
 * @param sentences the size of the corpus
 * @param room for how many pairs a slice makes room at the start
 */
record ResultSlices(int count, int sentences, int room) implements Serializable {
    /** A slice whose pairs are distinct and in stored order, and the runs that they are in. */
    record Sorted(TaskResult found, List<RatioRecords.Run> runs) implements Serializable {}

    /** Cuts a task's result into one piece for each slice that it has something for. */
    List<Tuple2<Integer, TaskResult>> cut(TaskResult found, ShortSideTable table) {
        long[][] pairs = deal(found.shortSides(), table.rangesOf(found.shortSides(), count));
        List<Tuple2<Integer, TaskResult>> pieces = new ArrayList<>();
        for (int slice = 0, from = 0, to = 0; slice < count; slice++, from = to) {
            int place = Arrays.binarySearch(found.sentences(), firstSentence(slice + 1));
            to = place < 0 ? -place - 1 : place;
            long analogies = slice == 0 ? found.analogies() : 0;
            if (analogies > 0 || from < to || pairs[slice].length > 0) {
                int[] own = Arrays.copyOfRange(found.sentences(), from, to);
                long[] shares = Arrays.copyOfRange(found.shares(), from, to);
                pieces.add(new Tuple2<>(slice, new TaskResult(analogies, own, shares, pairs[slice])));
            }
        }
        return pieces;
    }

    /** Joins the pieces of one slice: it adds up their counts, keeps each pair once, and sorts them. */
    Sorted merge(int slice, Iterator<TaskResult> pieces, ShortSideTable table) {
        long analogies = 0;
        int first = firstSentence(slice);
        long[] shares = new long[firstSentence(slice + 1) - first];
        PairSet pairs = new PairSet(room);
        while (pieces.hasNext()) {
            TaskResult piece = pieces.next();
            analogies += piece.analogies();
            for (int i = 0; i < piece.sentences().length; i++) {
                shares[piece.sentences()[i] - first] += piece.shares()[i];
            }
            pairs.addAll(piece.shortSides(), 0, piece.shortSides().length);
        }
        TaskResult whole = TaskResult.of(analogies, first, shares, PairSet.join(pairs));
        return new Sorted(whole, table.sort(whole.shortSides(), Progress.NONE));
    }

    private int firstSentence(int slice) {
        return (int) ((long) sentences * slice / count);
    }

    /** The numbers of each slice, given the slice of each number. */
    private long[][] deal(long[] numbers, int[] sliceOf) {
        int[] sizes = new int[count];
        for (int slice : sliceOf) {
            sizes[slice]++;
        }
        long[][] dealt = new long[count][];
        Arrays.setAll(dealt, slice -> new long[sizes[slice]]);
        for (int i = 0; i < numbers.length; i++) {
            dealt[sliceOf[i]][--sizes[sliceOf[i]]] = numbers[i];
        }
        return dealt;
    }
}

package org.analogyindex.spark;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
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
        List<Piece> pieces =
                IntStream.range(0, slices).mapToObj(i -> new Piece()).toList();
        for (int i = 0; i < found.sentences().length; i++) {
            Piece piece = pieces.get(found.sentences()[i] % slices);
            piece.sentences.add(found.sentences()[i]);
            piece.shares.add(found.shares()[i]);
        }
        for (long pair : found.shortSides()) {
            pieces.get(table.rangeOf(pair, slices)).pairs.add(pair);
        }
        List<Tuple2<Integer, TaskResult>> result = new ArrayList<>();
        for (int slice = 0; slice < slices; slice++) {
            Piece piece = pieces.get(slice);
            long analogies = slice == 0 ? found.analogies() : 0;
            if (analogies > 0 || !piece.sentences.isEmpty() || !piece.pairs.isEmpty()) {
                TaskResult part = new TaskResult(
                        analogies, piece.sentences.toIntArray(), piece.shares.toLongArray(), piece.pairs.toLongArray());
                result.add(new Tuple2<>(slice, part));
            }
        }
        return result;
    }

    /** Joins the pieces of one slice: it adds up their counts, keeps each pair once, and sorts them. */
    static Sorted merge(Iterator<TaskResult> pieces, ShortSideTable table) {
        long analogies = 0;
        Int2LongOpenHashMap shares = new Int2LongOpenHashMap();
        LongOpenHashSet pairs = new LongOpenHashSet();
        while (pieces.hasNext()) {
            TaskResult piece = pieces.next();
            analogies += piece.analogies();
            for (int i = 0; i < piece.sentences().length; i++) {
                shares.addTo(piece.sentences()[i], piece.shares()[i]);
            }
            pairs.addAll(LongArrayList.wrap(piece.shortSides()));
        }
        int[] sentences = shares.keySet().toIntArray();
        TaskResult whole = new TaskResult(
                analogies,
                sentences,
                Arrays.stream(sentences).mapToLong(shares::get).toArray(),
                pairs.toLongArray());
        return new Sorted(whole, table.sort(whole.shortSides(), Progress.NONE));
    }

    private static final class Piece {
        final IntArrayList sentences = new IntArrayList();
        final LongArrayList shares = new LongArrayList();
        final LongArrayList pairs = new LongArrayList();
    }
}

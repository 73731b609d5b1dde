package org.analogyindex.spark;

import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.search.SearchResults;
import org.analogyindex.indexer.internal.build.Extractor.SentenceResult;
import org.analogyindex.indexer.internal.build.ShortSideTable;
import org.analogyindex.store.internal.sentences.RatioKey;
import scala.Tuple2;

/** The grouping stage. All pairs of a ratio, and of its mirror image, meet in one slice, whichever tasks found them. */
final class RatioSlices {
    private RatioSlices() {}

    /** Cuts a task's result into one piece for each slice that it has something for. */
    static List<Tuple2<Integer, TaskResult>> cut(TaskResult found, SearchJob job, int slices) {
        List<Piece> pieces =
                IntStream.range(0, slices).mapToObj(i -> new Piece()).toList();
        for (int i = 0; i < found.sentences().length; i++) {
            Piece piece = pieces.get(found.sentences()[i] % slices);
            piece.sentences.add(found.sentences()[i]);
            piece.shares.add(found.shares()[i]);
        }
        int[][] sentences = job.sentences();
        for (long pair : found.shortSides()) {
            long ratio = Signature.of(sentences[SearchResults.lower(pair)], job.weights())
                    - Signature.of(sentences[SearchResults.higher(pair)], job.weights());
            // The distance is not known yet, so classes that differ only in it stay together.
            pieces.get(Math.floorMod(RatioKey.group(ratio, 0), slices)).pairs.add(pair);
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

    /** Joins the pieces of one slice, and gives what it has for each range of sentences. */
    static Iterator<Tuple2<Integer, SentenceRange>> group(Iterator<TaskResult> pieces, SearchJob job) {
        long sum = 0;
        Int2LongOpenHashMap shares = new Int2LongOpenHashMap();
        LongOpenHashSet pairs = new LongOpenHashSet();
        while (pieces.hasNext()) {
            TaskResult piece = pieces.next();
            sum += piece.analogies();
            for (int i = 0; i < piece.sentences().length; i++) {
                shares.addTo(piece.sentences()[i], piece.shares()[i]);
            }
            pairs.addAll(LongArrayList.wrap(piece.shortSides()));
        }
        long analogies = sum;
        int[][] sentences = job.sentences();
        ShortSideTable sides = new ShortSideTable(sentences, job.weights(), pairs.toLongArray(), 1);
        return IntStream.range(0, SentenceRange.count(sentences.length))
                .mapToObj(range -> new Tuple2<>(
                        range,
                        SentenceRange.pack(
                                range,
                                sentences.length,
                                range == 0 ? analogies : 0,
                                id -> new SentenceResult(shares.get(id), sides.of(id)))))
                .iterator();
    }

    private static final class Piece {
        final IntArrayList sentences = new IntArrayList();
        final LongArrayList shares = new LongArrayList();
        final LongArrayList pairs = new LongArrayList();
    }
}

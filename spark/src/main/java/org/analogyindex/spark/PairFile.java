package org.analogyindex.spark;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import it.unimi.dsi.fastutil.longs.LongMappedBigList;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.indexer.internal.build.RunPlaces;
import org.analogyindex.store.internal.sentences.RatioRecords;
import org.analogyindex.store.internal.sentences.SortedShortSides;

/** Gathers the sorted pairs of all slices in temporary files, so that the driver holds only a few slices at a time. */
final class PairFile implements Closeable {
    private final Path folder;
    /** The slices, one after another. A run's final place is known only once all have come. */
    private final FileChannel arrived;

    private final List<RatioRecords.Run> arrivedRuns = new ArrayList<>();

    PairFile(Path folder) throws IOException {
        this.folder = folder;
        arrived = temporaryFile();
    }

    /** Adds a slice. Slices must come in the order of their ratios. */
    void add(ResultSlices.Sorted slice) throws IOException {
        long[] pairs = slice.pairs();
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(Long.BYTES, pairs.length))
                .order(ByteOrder.nativeOrder());
        bytes.asLongBuffer().put(pairs);
        while (bytes.hasRemaining()) {
            arrived.write(bytes);
        }
        arrivedRuns.addAll(slice.runs());
    }

    /** The pairs of all slices, in stored order. They are mapped, so they can be read when their file has lost its name. */
    SortedShortSides pairs() throws IOException {
        RunPlaces places = new RunPlaces();
        arrivedRuns.forEach(places::count);
        places.lay();
        try (FileChannel sorted = temporaryFile()) {
            long from = 0;
            for (RatioRecords.Run run : arrivedRuns) {
                sorted.position((long) Long.BYTES * places.take(run));
                for (long to = from + (long) Long.BYTES * run.pairs(); from < to; ) {
                    from += arrived.transferTo(from, to - from, sorted);
                }
            }
            LongMappedBigList pairs = LongMappedBigList.map(sorted, ByteOrder.nativeOrder());
            return new SortedShortSides(Math.toIntExact(pairs.size64()), pairs::getLong, places.runs());
        }
    }

    private FileChannel temporaryFile() throws IOException {
        return FileChannel.open(Files.createTempFile(folder, "pairs", null), READ, WRITE, DELETE_ON_CLOSE);
    }

    @Override
    public void close() throws IOException {
        arrived.close();
    }
}

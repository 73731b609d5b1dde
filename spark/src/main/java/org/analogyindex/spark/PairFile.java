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
import org.analogyindex.indexer.internal.build.RunPlaces;
import org.analogyindex.store.internal.sentences.RatioRecords;
import org.analogyindex.store.internal.sentences.SortedShortSides;

/** Gathers the sorted pairs of all slices in a temporary file, so that the driver holds only a few slices at a time. */
final class PairFile implements Closeable {
    private final FileChannel file;
    private final RunPlaces places;

    /** Starts an empty file in a folder, given the places of runs that have been counted in all slices. */
    PairFile(Path folder, RunPlaces places) throws IOException {
        file = FileChannel.open(Files.createTempFile(folder, "pairs", null), READ, WRITE, DELETE_ON_CLOSE);
        this.places = places;
    }

    /** Writes each run of a slice to its place. Slices must come in the order of their ratios. */
    void add(ResultSlices.Sorted slice) throws IOException {
        long[] pairs = slice.found().shortSides();
        ByteBuffer bytes = ByteBuffer.allocate(Math.multiplyExact(Long.BYTES, pairs.length))
                .order(ByteOrder.nativeOrder());
        bytes.asLongBuffer().put(pairs);
        for (RatioRecords.Run run : slice.runs()) {
            file.position((long) Long.BYTES * places.take(run));
            bytes.limit(bytes.position() + Long.BYTES * run.pairs());
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
        }
    }

    /** The pairs of all slices. They are mapped, so they can still be read once the file is closed and has lost its name. */
    SortedShortSides pairs() throws IOException {
        LongMappedBigList pairs = LongMappedBigList.map(file, ByteOrder.nativeOrder());
        return new SortedShortSides(Math.toIntExact(pairs.size64()), pairs::getLong, places.runs());
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

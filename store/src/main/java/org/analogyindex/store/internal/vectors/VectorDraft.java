package org.analogyindex.store.internal.vectors;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.LockObtainFailedException;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;

/**
 * A vector set in the making. Readers see the old set until {@link #commit} returns, and closing without a commit, or a
 * crash, leaves the old set whole. Memory is bounded. Not thread-safe.
 */
public final class VectorDraft implements Closeable {
    private final Directory directory;
    private final IndexWriter writer;
    private int dimension;

    VectorDraft(Directory directory, String name) throws IOException {
        this.directory = directory;
        // This policy merges only neighbouring segments, so rows keep their order. They are merged once, at the end.
        LogDocMergePolicy merges = new LogDocMergePolicy();
        merges.setNoCFSRatio(0);
        merges.setMergeFactor(1000);
        IndexWriterConfig config = new IndexWriterConfig(null)
                .setOpenMode(IndexWriterConfig.OpenMode.CREATE)
                .setCommitOnClose(false)
                .setUseCompoundFile(false)
                .setMergePolicy(merges)
                .setMergeScheduler(new SerialMergeScheduler())
                .setRAMBufferSizeMB(Math.min(256, Runtime.getRuntime().maxMemory() / 4e6));
        try {
            writer = new IndexWriter(directory, config);
        } catch (LockObtainFailedException e) {
            directory.close();
            throw new BadInputException("another run is writing the vectors " + name + ": wait for it to end", e);
        }
    }

    /**
     * Adds a row.
     *
     * @param key a text, or its {@linkplain TextIds#written written id}
     * @param unit a vector of length 1, with the dimension of the earlier rows
     */
    public void add(String key, float[] unit) throws IOException {
        dimension = unit.length;
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * dimension).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(unit);
        writer.addDocument(List.of(
                new BinaryDocValuesField(VectorSet.KEY, new BytesRef(key)),
                new NumericDocValuesField(VectorSet.ID, TextIds.ofKey(key)),
                new NumericDocValuesField(VectorSet.LOOSE_ID, TextIds.loose(key)),
                new BinaryDocValuesField(VectorSet.VECTOR, new BytesRef(bytes.array()))));
    }

    /** Publishes the rows, of which there must be at least one, all at once. */
    public void commit() throws IOException {
        writer.forceMerge(1);
        writer.setLiveCommitData(
                Map.of(VectorSet.FORMAT_KEY, VectorSet.FORMAT, VectorSet.DIMENSION, Integer.toString(dimension))
                        .entrySet());
        writer.commit();
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(writer, directory);
    }
}

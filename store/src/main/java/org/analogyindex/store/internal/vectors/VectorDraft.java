package org.analogyindex.store.internal.vectors;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.store.internal.commit.CommitWriter;
import org.analogyindex.store.internal.commit.StoredName;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;

/** Writes a vector set in bounded memory. It replaces the old set as {@link CommitWriter} says. Not thread-safe. */
public final class VectorDraft implements Closeable {
    private final FSDirectory directory;
    private final CommitWriter writer;
    private int dimension;

    VectorDraft(FSDirectory directory, String name) throws IOException {
        this.directory = directory;
        try {
            writer = new CommitWriter(directory, StoredName.ofVectors(name), true);
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(directory);
            throw e;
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
        writer.lucene()
                .addDocument(List.of(
                        new BinaryDocValuesField(VectorSet.KEY, new BytesRef(key)),
                        new NumericDocValuesField(VectorSet.ID, TextIds.ofKey(key)),
                        new NumericDocValuesField(VectorSet.LOOSE_ID, TextIds.loose(key)),
                        new BinaryDocValuesField(VectorSet.VECTOR, new BytesRef(bytes.array()))));
    }

    /** Opens the journal of what an encoder has made for this set. It must be closed before the commit. */
    public VectorJournal journal(TextEncoder.Identity encoder) throws IOException {
        return new VectorJournal(directory.getDirectory(), encoder);
    }

    /** Publishes imported rows, of which there must be at least one, all at once. */
    public void commit() throws IOException {
        commit(TextEncoder.Identity.UNKNOWN);
    }

    /** Publishes the rows that an encoder made, and deletes the journals, which are then of no more use. */
    public void commit(TextEncoder.Identity madeBy) throws IOException {
        writer.mergeSegments();
        writer.commit(Map.of(
                VectorSet.FORMAT_KEY, VectorSet.FORMAT,
                VectorSet.DIMENSION, Integer.toString(dimension),
                VectorSet.MODEL, madeBy.model(),
                VectorSet.ENDPOINT, madeBy.endpoint(),
                VectorSet.FINGERPRINT, madeBy.fingerprint()));
        VectorJournal.deleteAll(directory.getDirectory());
    }

    /** Makes the old set cease to exist. */
    void deleteCommits() throws IOException {
        CommitWriter.deleteCommits(directory);
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(writer, directory);
    }
}

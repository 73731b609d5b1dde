package org.analogyindex.store.internal.commit;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.analogyindex.core.internal.Deadline;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Reads one field of doc values, most quickly in rising order: Lucene's iterators only go forward, so a step back takes a
 * new one. The commit's checksums must have been verified. Not thread-safe.
 */
public final class ColumnReader {
    private static final int READS_BETWEEN_DEADLINE_CHECKS = 256;

    private final LeafReader reader;
    private final String name;
    private @Nullable BinaryDocValues bytes;
    private @Nullable NumericDocValues numbers;
    private int reads;

    public ColumnReader(LeafReader reader, String name) {
        this.reader = reader;
        this.name = name;
    }

    /** A document's value in a binary field, good until the next call. It is empty if there is none. */
    public BytesRef bytes(int document) {
        if (++reads % READS_BETWEEN_DEADLINE_CHECKS == 0) {
            Deadline.check();
        }
        try {
            if (bytes == null || bytes.docID() > document) {
                bytes = DocValues.getBinary(reader, name);
            }
            return bytes.advanceExact(document) ? bytes.binaryValue() : new BytesRef();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A document's value in a numeric field that every document has. */
    public long number(int document) {
        try {
            if (numbers == null || numbers.docID() > document) {
                numbers = DocValues.getNumeric(reader, name);
            }
            if (!numbers.advanceExact(document)) {
                throw new IOException("document " + document + " has no '" + name + "'");
            }
            return numbers.longValue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

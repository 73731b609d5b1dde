package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.analogyindex.core.internal.Deadline;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Random access to doc values that every document has. Not thread-safe.
 *
 * <p>Lucene promises only that its iterators go forward, and a new one costs several reads. But where every document has
 * a value, its format finds one by arithmetic alone, in either direction. ColumnReaderTest holds a new Lucene to that.
 */
public final class ColumnReader {
    private static final int READS_BETWEEN_DEADLINE_CHECKS = 256;

    private ColumnReader() {}

    /** Reads a binary column. */
    public static final class Bytes {
        private final LeafReader reader;
        private final String name;
        private final ByteArrayDataInput input = new ByteArrayDataInput();
        private @Nullable BinaryDocValues values;
        private int reads;

        public Bytes(LeafReader reader, String name) {
            this.reader = reader;
            this.name = name;
        }

        /** A document's value, good until the next call. */
        public BytesRef get(int document) {
            try {
                if (values == null) {
                    values = DocValues.getBinary(reader, name);
                }
                checkRead(values.advanceExact(document), name, document, ++reads);
                return values.binaryValue();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** A document's value as a stream, good until the next call. */
        ByteArrayDataInput open(int document) {
            BytesRef value = get(document);
            input.reset(value.bytes, value.offset, value.length);
            return input;
        }
    }

    /** Reads a numeric column. */
    public static final class Numbers {
        private final LeafReader reader;
        private final String name;
        private @Nullable NumericDocValues values;
        private int reads;

        public Numbers(LeafReader reader, String name) {
            this.reader = reader;
            this.name = name;
        }

        public long get(int document) {
            try {
                if (values == null) {
                    values = DocValues.getNumeric(reader, name);
                }
                checkRead(values.advanceExact(document), name, document, ++reads);
                return values.longValue();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static void checkRead(boolean present, String name, int document, int reads) throws IOException {
        if (reads % READS_BETWEEN_DEADLINE_CHECKS == 0) {
            Deadline.check();
        }
        if (!present) {
            throw new IOException("sentence " + document + " has no '" + name + "' in the index");
        }
    }
}

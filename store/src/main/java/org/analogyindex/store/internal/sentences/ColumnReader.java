package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.store.ByteArrayDataInput;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Random access to doc values that every document has. Lucene's iterators only go forward, so a step back takes a new
 * one. Not thread-safe.
 */
public final class ColumnReader {
    private ColumnReader() {}

    /** Reads a binary column. */
    public static final class Bytes {
        private final LeafReader reader;
        private final String name;
        private final ByteArrayDataInput input = new ByteArrayDataInput();
        private @Nullable BinaryDocValues values;

        public Bytes(LeafReader reader, String name) {
            this.reader = reader;
            this.name = name;
        }

        /** A document's value, good until the next call. */
        public BytesRef get(int document) {
            try {
                if (values == null || values.docID() > document) {
                    values = DocValues.getBinary(reader, name);
                }
                requireValue(values.advanceExact(document), name, document);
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

        public Numbers(LeafReader reader, String name) {
            this.reader = reader;
            this.name = name;
        }

        public long get(int document) {
            try {
                if (values == null || values.docID() > document) {
                    values = DocValues.getNumeric(reader, name);
                }
                requireValue(values.advanceExact(document), name, document);
                return values.longValue();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static void requireValue(boolean present, String name, int document) throws IOException {
        if (!present) {
            throw new IOException("sentence " + document + " has no '" + name + "' in the index");
        }
    }
}

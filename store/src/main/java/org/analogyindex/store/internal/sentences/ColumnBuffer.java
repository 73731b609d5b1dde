package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FilterBinaryDocValues;
import org.apache.lucene.index.FilterNumericDocValues;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.store.ByteBuffersDataInput;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;

/** The doc values of one field, waiting to be written: a number or some bytes for every document. Not thread-safe. */
final class ColumnBuffer {
    private static final int BLOCK_BITS = 16;

    final DocValuesType type;
    /** For each document, its number, or where its bytes start. */
    private final LongArrayList numbers = new LongArrayList();

    // Blocks of one size: growing ones would have to be copied.
    private final ByteBuffersDataOutput bytes = new ByteBuffersDataOutput(
            BLOCK_BITS, BLOCK_BITS, ByteBuffersDataOutput.ALLOCATE_BB_ON_HEAP, ByteBuffersDataOutput.NO_REUSE);

    ColumnBuffer(DocValuesType type) {
        this.type = type;
    }

    /** Adds the next document's number. */
    void add(long number) {
        numbers.add(number);
    }

    /** Starts the next document's bytes. */
    DataOutput next() {
        numbers.add(bytes.size());
        return bytes;
    }

    /** Moves the bytes of all another buffer's documents to the end of this one. */
    void takeAll(ColumnBuffer other) throws IOException {
        long offset = bytes.size();
        other.numbers.forEach(start -> numbers.add(offset + start));
        other.bytes.copyTo(bytes);
        other.clear();
    }

    long bytesUsed() {
        return bytes.ramBytesUsed() + (long) numbers.elements().length * Long.BYTES;
    }

    void clear() {
        numbers.clear();
        bytes.reset();
    }

    /** The numbers, for Lucene's codec. That reads them from first to last, so they cannot be skipped. */
    NumericDocValues numbers() {
        return new FilterNumericDocValues(DocValues.emptyNumeric()) {
            private int document = -1;

            @Override
            public long longValue() {
                return numbers.getLong(document);
            }

            @Override
            public int docID() {
                return document;
            }

            @Override
            public int nextDoc() {
                document = document + 1 < numbers.size() ? document + 1 : NO_MORE_DOCS;
                return document;
            }
        };
    }

    /** The same for bytes. */
    BinaryDocValues bytes() {
        NumericDocValues starts = numbers();
        ByteBuffersDataInput all = bytes.toDataInput();
        BytesRef value = new BytesRef();
        return new FilterBinaryDocValues(DocValues.emptyBinary()) {
            @Override
            public BytesRef binaryValue() throws IOException {
                long end = docID() + 1 < numbers.size() ? numbers.getLong(docID() + 1) : all.length();
                value.length = (int) (end - starts.longValue());
                value.bytes = ArrayUtil.growNoCopy(value.bytes, value.length);
                all.seek(starts.longValue());
                all.readBytes(value.bytes, 0, value.length);
                return value;
            }

            @Override
            public int docID() {
                return starts.docID();
            }

            @Override
            public int nextDoc() throws IOException {
                return starts.nextDoc();
            }
        };
    }
}

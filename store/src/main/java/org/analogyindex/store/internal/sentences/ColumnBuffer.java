package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.io.IOException;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.search.DocIdSetIterator;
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

    NumericDocValues numbers() {
        DocIdSetIterator documents = DocIdSetIterator.all(numbers.size());
        return new NumericDocValues() {
            @Override
            public long longValue() {
                return numbers.getLong(docID());
            }

            @Override
            public boolean advanceExact(int target) throws IOException {
                return advance(target) == target;
            }

            @Override
            public int docID() {
                return documents.docID();
            }

            @Override
            public int nextDoc() throws IOException {
                return documents.nextDoc();
            }

            @Override
            public int advance(int target) throws IOException {
                return documents.advance(target);
            }

            @Override
            public long cost() {
                return documents.cost();
            }
        };
    }

    BinaryDocValues bytes() {
        NumericDocValues starts = numbers();
        ByteBuffersDataInput in = bytes.toDataInput();
        BytesRef value = new BytesRef();
        return new BinaryDocValues() {
            @Override
            public BytesRef binaryValue() throws IOException {
                long end = docID() + 1 < numbers.size() ? numbers.getLong(docID() + 1) : in.length();
                value.length = (int) (end - starts.longValue());
                value.bytes = ArrayUtil.growNoCopy(value.bytes, value.length);
                in.seek(starts.longValue());
                in.readBytes(value.bytes, 0, value.length);
                return value;
            }

            @Override
            public boolean advanceExact(int target) throws IOException {
                return starts.advanceExact(target);
            }

            @Override
            public int docID() {
                return starts.docID();
            }

            @Override
            public int nextDoc() throws IOException {
                return starts.nextDoc();
            }

            @Override
            public int advance(int target) throws IOException {
                return starts.advance(target);
            }

            @Override
            public long cost() {
                return starts.cost();
            }
        };
    }
}

package org.analogyindex.store.internal.sentences;

import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;

/** Reads the field {@code signature}, which is both a column and an eight-byte term. Not thread-safe. */
public final class SignatureReader {
    private static final String FIELD = "signature";

    private final ColumnReader.Numbers values;
    private final TermField terms;
    private final BytesRef term = new BytesRef(new byte[Long.BYTES]);

    SignatureReader(LeafReader reader) {
        values = new ColumnReader.Numbers(reader, FIELD);
        terms = new TermField(reader, FIELD);
    }

    public long of(int sentence) {
        return values.get(sentence);
    }

    /** The sentences that have a signature, in order. Unless hashes collide, they are reorderings of the same tokens. */
    public int[] sentencesWith(long signature) {
        BitUtil.VH_BE_LONG.set(term.bytes, 0, signature);
        return terms.documents(term, Integer.MAX_VALUE);
    }

    static final class Writer {
        private final ColumnBuffer values;
        private final PostingsBuffer postings;

        Writer(SegmentBuffer segment) {
            values = segment.numericColumn(FIELD);
            postings = segment.postings(FIELD, IndexOptions.DOCS, none -> new BytesRef());
        }

        void add(int document, long signature) {
            values.add(signature);
            postings.add(0, signature, document, 0);
        }
    }
}

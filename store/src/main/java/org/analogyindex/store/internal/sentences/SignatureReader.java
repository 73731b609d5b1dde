package org.analogyindex.store.internal.sentences;

import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Reads the field {@code signature}. Its column holds the signatures, and its terms are their first three bytes, or all
 * eight in format 1. Not thread-safe.
 */
public final class SignatureReader {
    private static final String FIELD = "signature";
    private static final int TERM_BYTES = 3;

    private final ColumnReader.Numbers values;
    private final TermField terms;
    private final BytesRef term;
    private final Supplier<long @Nullable []> inMemory;
    private long @Nullable [] loaded;

    /** A reader that takes the signatures from memory, once they have been loaded. */
    SignatureReader(LeafReader reader, int format, Supplier<long @Nullable []> inMemory) {
        this.inMemory = inMemory;
        values = new ColumnReader.Numbers(reader, FIELD);
        terms = new TermField(reader, FIELD);
        term = new BytesRef(new byte[Long.BYTES], 0, format == 1 ? Long.BYTES : TERM_BYTES);
    }

    public long of(int sentence) {
        if (loaded == null) {
            loaded = inMemory.get();
        }
        return loaded != null ? loaded[sentence] : values.get(sentence);
    }

    /** The sentences that have a signature, in order. Unless hashes collide, they are reorderings of the same tokens. */
    public int[] sentencesWith(long signature) {
        BitUtil.VH_BE_LONG.set(term.bytes, 0, signature);
        int[] candidates = terms.documents(term, Integer.MAX_VALUE);
        int count = 0;
        for (int sentence : candidates) {
            if (of(sentence) == signature) {
                candidates[count++] = sentence;
            }
        }
        return count == candidates.length ? candidates : Arrays.copyOf(candidates, count);
    }

    static final class Writer {
        private final ColumnBuffer values;
        private final PostingsBuffer postings;

        Writer(SegmentBuffer segment) {
            values = segment.numericColumn(FIELD);
            postings = segment.hashPostings(FIELD, TERM_BYTES);
        }

        void add(int document, long signature) {
            values.add(signature);
            postings.add(signature, document);
        }
    }
}

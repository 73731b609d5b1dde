package org.analogyindex.store.internal.sentences;

import java.util.function.IntFunction;
import org.apache.lucene.index.BaseTermsEnum;
import org.apache.lucene.index.ImpactsEnum;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Shows a sorted {@link PostingsBuffer} to Lucene's codec. That reads terms and postings from first to last, and counts
 * them itself, so seeking and statistics are not supported.
 */
final class SortedPostings extends Terms {
    private final IntFunction<BytesRef> terms;
    private final int[] starts;
    private final int[] documents;

    /**
     * Term i has the documents from {@code starts[i]} up to {@code starts[i + 1]}.
     *
     * @param terms gives each term's bytes, good until its next call
     */
    SortedPostings(IntFunction<BytesRef> terms, int[] starts, int[] documents) {
        this.terms = terms;
        this.starts = starts;
        this.documents = documents;
    }

    @Override
    public TermsEnum iterator() {
        return new TermCursor();
    }

    @Override
    public boolean hasFreqs() {
        return false;
    }

    @Override
    public boolean hasPositions() {
        return false;
    }

    @Override
    public boolean hasOffsets() {
        return false;
    }

    @Override
    public boolean hasPayloads() {
        return false;
    }

    @Override
    public long size() {
        return -1;
    }

    @Override
    public long getSumTotalTermFreq() {
        throw new UnsupportedOperationException();
    }

    @Override
    public long getSumDocFreq() {
        throw new UnsupportedOperationException();
    }

    @Override
    public int getDocCount() {
        throw new UnsupportedOperationException();
    }

    private final class TermCursor extends BaseTermsEnum {
        private final DocumentCursor cursor = new DocumentCursor();
        private int term = -1;

        @Override
        public @Nullable BytesRef next() {
            return ++term < starts.length - 1 ? term() : null;
        }

        @Override
        public BytesRef term() {
            return terms.apply(term);
        }

        @Override
        public PostingsEnum postings(@Nullable PostingsEnum reuse, int flags) {
            return cursor.reset(starts[term], starts[term + 1]);
        }

        @Override
        public SeekStatus seekCeil(BytesRef text) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void seekExact(long ord) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long ord() {
            throw new UnsupportedOperationException();
        }

        @Override
        public int docFreq() {
            throw new UnsupportedOperationException();
        }

        @Override
        public long totalTermFreq() {
            throw new UnsupportedOperationException();
        }

        @Override
        public ImpactsEnum impacts(int flags) {
            throw new UnsupportedOperationException();
        }
    }

    private final class DocumentCursor extends PostingsEnum {
        private int next;
        private int end;
        private int document;

        DocumentCursor reset(int from, int to) {
            next = from;
            end = to;
            document = -1;
            return this;
        }

        @Override
        public int nextDoc() {
            document = next == end ? NO_MORE_DOCS : documents[next++];
            return document;
        }

        @Override
        public int docID() {
            return document;
        }

        @Override
        public int freq() {
            return 1;
        }

        @Override
        public int nextPosition() {
            return -1;
        }

        @Override
        public int startOffset() {
            return -1;
        }

        @Override
        public int endOffset() {
            return -1;
        }

        @Override
        public @Nullable BytesRef getPayload() {
            return null;
        }

        @Override
        public int advance(int target) {
            throw new UnsupportedOperationException();
        }

        @Override
        public long cost() {
            return (long) end - next;
        }
    }
}

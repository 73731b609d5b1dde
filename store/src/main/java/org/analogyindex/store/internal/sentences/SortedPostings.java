package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.util.function.IntFunction;
import org.apache.lucene.index.FilterLeafReader;
import org.apache.lucene.index.ParallelLeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * Shows a sorted {@link PostingsBuffer} to Lucene's codec. That reads terms and postings from first to last, and
 * counts them itself, so all else is left to Lucene's empty terms: no frequencies, positions, statistics or seeking.
 */
final class SortedPostings extends FilterLeafReader.FilterTerms {
    private final IntFunction<BytesRef> terms;
    private final int[] starts;
    private final int[] documents;

    /**
     * Term i has the documents from {@code starts[i]} up to {@code starts[i + 1]}.
     *
     * @param terms gives each term's bytes, good until its next call
     */
    SortedPostings(IntFunction<BytesRef> terms, int[] starts, int[] documents) throws IOException {
        super(Terms.getTerms(new ParallelLeafReader(), ""));
        this.terms = terms;
        this.starts = starts;
        this.documents = documents;
    }

    @Override
    public TermsEnum iterator() {
        return new TermCursor();
    }

    private final class TermCursor extends FilterLeafReader.FilterTermsEnum {
        private final DocumentCursor cursor = new DocumentCursor();
        private int term = -1;

        TermCursor() {
            super(TermsEnum.EMPTY);
        }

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

package org.analogyindex.store.internal.sentences;

import org.analogyindex.store.internal.sentences.PostingsBuffer.Group;
import org.apache.lucene.index.BaseTermsEnum;
import org.apache.lucene.index.ImpactsEnum;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.Terms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Shows a sorted {@link PostingsBuffer} to Lucene's codec. That reads terms and postings from first to last, and counts
 * them itself, so seeking and statistics are not supported.
 */
final class SortedPostings extends Terms {
    private final Group[] groups;
    private final IndexOptions options;

    SortedPostings(Group[] groups, IndexOptions options) {
        this.groups = groups;
        this.options = options;
    }

    @Override
    public TermsEnum iterator() {
        return new TermCursor();
    }

    @Override
    public boolean hasFreqs() {
        return options != IndexOptions.DOCS;
    }

    @Override
    public boolean hasPositions() {
        return options == IndexOptions.DOCS_AND_FREQS_AND_POSITIONS;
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
        private final BytesRefBuilder term = new BytesRefBuilder();
        private final PlaceCursor places = new PlaceCursor();
        private int group;
        // The current term's postings are this range of its group.
        private int from;
        private int to;

        @Override
        public @Nullable BytesRef next() {
            if (group < groups.length && to == groups[group].size) {
                group++;
                to = 0;
            }
            if (group == groups.length) {
                return null;
            }
            from = to;
            term.copyBytes(groups[group].prefix);
            long[] suffixes = groups[group].suffixes;
            if (suffixes.length == 0) {
                to = groups[group].size;
                return term.get();
            }
            while (to < groups[group].size && suffixes[to] == suffixes[from]) {
                to++;
            }
            term.grow(term.length() + Long.BYTES);
            BitUtil.VH_BE_LONG.set(term.bytes(), term.length(), suffixes[from] ^ Long.MIN_VALUE);
            term.setLength(term.length() + Long.BYTES);
            return term.get();
        }

        @Override
        public BytesRef term() {
            return term.get();
        }

        @Override
        public PostingsEnum postings(@Nullable PostingsEnum reuse, int flags) {
            return places.reset(groups[group].places, from, to);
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

    private static final class PlaceCursor extends PostingsEnum {
        private long[] places = {};
        private int end;
        private int document;
        private int freq;
        private int nextPosition;
        private int nextDocument;

        PlaceCursor reset(long[] all, int from, int to) {
            places = all;
            nextDocument = from;
            end = to;
            document = -1;
            return this;
        }

        @Override
        public int nextDoc() {
            nextPosition = nextDocument;
            document = nextDocument == end ? NO_MORE_DOCS : (int) (places[nextDocument] >>> 32);
            while (nextDocument < end && places[nextDocument] >>> 32 == document) {
                nextDocument++;
            }
            freq = nextDocument - nextPosition;
            return document;
        }

        @Override
        public int docID() {
            return document;
        }

        @Override
        public int freq() {
            return freq;
        }

        @Override
        public int nextPosition() {
            return (int) places[nextPosition++];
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
            return (long) end - nextDocument;
        }
    }
}

package org.analogyindex.store.internal.sentences;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.lucene.util.BitUtil;
import org.apache.lucene.util.BytesRef;

/**
 * The postings of one indexed field, waiting to be written. They are appended to plain arrays and sorted once, where
 * Lucene's own buffer would hash every term. Not thread-safe.
 */
sealed interface PostingsBuffer {
    /** Posts a document under a term. Documents must not descend. */
    void add(long term, int document);

    long bytesUsed();

    /** Puts the postings in Lucene's order, by term and then by document, and empties the buffer. */
    SortedPostings drain() throws IOException;

    /** A field whose terms are known beforehand, and given by their numbers. A repeated posting is dropped. */
    final class OfTerms implements PostingsBuffer {
        private final BytesRef[] terms;
        private final int[] counts;
        /** For each term, one more than its last document. */
        private final int[] lastSeen;

        /** The numbers of terms, and before those of each document, that document with all bits flipped. */
        private IntArrayList log = new IntArrayList();

        private int current = -1;

        OfTerms(BytesRef[] terms) {
            this.terms = terms;
            counts = new int[terms.length];
            lastSeen = new int[terms.length];
        }

        @Override
        public void add(long term, int document) {
            if (document != current) {
                current = document;
                log.add(~document);
            }
            if (lastSeen[(int) term] <= document) {
                lastSeen[(int) term] = document + 1;
                counts[(int) term]++;
                log.add((int) term);
            }
        }

        @Override
        public long bytesUsed() {
            return (long) Integer.BYTES * (log.elements().length + log.size());
        }

        @Override
        public SortedPostings drain() throws IOException {
            int[] used = IntStream.range(0, counts.length)
                    .filter(term -> counts[term] > 0)
                    .toArray();
            IntArrays.unstableSort(used, (x, y) -> terms[x].compareTo(terms[y]));
            int[] starts = new int[used.length + 1];
            int[] next = new int[counts.length];
            for (int i = 0; i < used.length; i++) {
                next[used[i]] = starts[i];
                starts[i + 1] = starts[i] + counts[used[i]];
            }
            int[] documents = new int[starts[used.length]];
            for (int i = 0, document = 0; i < log.size(); i++) {
                int entry = log.getInt(i);
                if (entry < 0) {
                    document = ~entry;
                } else {
                    documents[next[entry]++] = document;
                }
            }
            log = new IntArrayList();
            current = -1;
            Arrays.fill(counts, 0);
            Arrays.fill(lastSeen, 0);
            return new SortedPostings(i -> terms[used[i]], starts, documents);
        }
    }

    /** A field whose terms are the first bytes of hashes. A document must not be posted twice under one. */
    final class OfHashes implements PostingsBuffer {
        private final int termBytes;
        /** With their sign bits flipped, so that they sort as their bytes do. */
        private LongArrayList hashes = new LongArrayList();

        private LongArrayList documents = new LongArrayList();

        OfHashes(int termBytes) {
            this.termBytes = termBytes;
        }

        @Override
        public void add(long hash, int document) {
            hashes.add((hash & -1L << (Long.SIZE - Byte.SIZE * termBytes)) ^ Long.MIN_VALUE);
            documents.add(document);
        }

        @Override
        public long bytesUsed() {
            return 2L * Long.BYTES * hashes.elements().length;
        }

        @Override
        public SortedPostings drain() throws IOException {
            long[] keys = hashes.toLongArray();
            long[] posted = documents.toLongArray();
            hashes = new LongArrayList();
            documents = new LongArrayList();
            LongArrays.radixSort(keys, posted);
            int[] starts = IntStream.rangeClosed(0, keys.length)
                    .filter(i -> i == 0 || i == keys.length || keys[i] != keys[i - 1])
                    .toArray();
            BytesRef term = new BytesRef(new byte[Long.BYTES], 0, termBytes);
            return new SortedPostings(
                    i -> {
                        BitUtil.VH_BE_LONG.set(term.bytes, 0, keys[starts[i]] ^ Long.MIN_VALUE);
                        return term;
                    },
                    starts,
                    Arrays.stream(posted).mapToInt(document -> (int) document).toArray());
        }
    }
}

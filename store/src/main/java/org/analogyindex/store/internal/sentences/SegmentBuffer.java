package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.SlowCodecReaderWrapper;
import org.apache.lucene.util.BytesRef;

/** Documents that wait in memory, field by field, to become one Lucene segment. Not thread-safe. */
final class SegmentBuffer {
    final Map<String, ColumnBuffer> columns = new TreeMap<>();
    final Map<String, PostingsBuffer> indexed = new TreeMap<>();
    private int documents;

    ColumnBuffer binaryColumn(String name) {
        return columns.computeIfAbsent(name, unused -> new ColumnBuffer(DocValuesType.BINARY));
    }

    ColumnBuffer numericColumn(String name) {
        return columns.computeIfAbsent(name, unused -> new ColumnBuffer(DocValuesType.NUMERIC));
    }

    /** A field whose terms are these, by their numbers. */
    PostingsBuffer postings(String name, BytesRef[] terms) {
        return indexed.computeIfAbsent(name, unused -> new PostingsBuffer.OfTerms(terms));
    }

    /** A field whose terms are the first bytes of hashes. */
    PostingsBuffer hashPostings(String name, int termBytes) {
        return indexed.computeIfAbsent(name, unused -> new PostingsBuffer.OfHashes(termBytes));
    }

    /** The number of finished documents, which is also the number of the one being added. */
    int documents() {
        return documents;
    }

    /** Ends a document, which every column must have a value for. */
    void finishDocument() {
        documents++;
    }

    long bytesUsed() {
        return columns.values().stream().mapToLong(ColumnBuffer::bytesUsed).sum()
                + indexed.values().stream().mapToLong(PostingsBuffer::bytesUsed).sum();
    }

    /** Writes the documents as the index's last segment, if there are any, and empties the buffer. */
    void flush(IndexWriter writer) throws IOException {
        if (documents > 0) {
            writer.addIndexes(SlowCodecReaderWrapper.wrap(new BufferedSegment(this)));
        }
        columns.values().forEach(ColumnBuffer::clear);
        documents = 0;
    }
}

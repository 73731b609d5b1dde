package org.analogyindex.store.internal.sentences;

import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.store.internal.commit.CommitWriter;
import org.analogyindex.store.internal.commit.StoredName;
import org.analogyindex.store.internal.written.WrittenFiles;
import org.apache.lucene.store.Directory;

/**
 * Writes a new index, which replaces the old one when it is committed. See {@link CommitWriter}. Not thread-safe.
 */
public final class IndexDraft implements Closeable {
    private static final long MOST_BUFFER_BYTES = 1L << 30;
    private static final int DOCUMENTS_BETWEEN_CHECKS = 64;

    private final CommitWriter writer;
    private List<String> files = List.of();
    private int tokenIds;
    private int translated;

    /**
     * Starts to replace whatever index a Lucene directory holds. The caller closes the directory.
     *
     * @param name what to call the index in an error message
     * @throws BadInputException if another build is under way there
     */
    public IndexDraft(Directory directory, String name) throws IOException {
        this(directory, name, true);
    }

    private IndexDraft(Directory directory, String name, boolean discardDamaged) throws IOException {
        writer = new CommitWriter(directory, StoredName.ofIndex(name), discardDamaged);
    }

    /** Like the constructor, for a caller that will read the old index: a damaged one is refused, and left as it is. */
    public static IndexDraft toExtend(Directory directory, String name) throws IOException {
        return new IndexDraft(directory, name, false);
    }

    /**
     * Takes all sentences, in the order of their ids. Memory is bounded: whenever they fill a quarter of the heap, or
     * 1 GB, they are written as a segment, and those are merged at the end.
     *
     * @param types the text of each token id
     */
    public void write(List<String> types, Iterator<SentenceRecord> sentences) throws IOException {
        write(types, sentences, Math.min(MOST_BUFFER_BYTES, Runtime.getRuntime().maxMemory() / 4));
    }

    void write(List<String> types, Iterator<SentenceRecord> sentences, long bufferBytes) throws IOException {
        SegmentBuffer segment = new SegmentBuffer();
        TextReader.Writer texts = new TextReader.Writer(segment);
        AnnotationReader.Writer annotations = new AnnotationReader.Writer(segment);
        TokenReader.Writer tokens = new TokenReader.Writer(segment, types);
        SignatureReader.Writer signatures = new SignatureReader.Writer(segment);
        NgramBuckets.Writer ngrams = new NgramBuckets.Writer(segment);
        while (sentences.hasNext()) {
            SentenceRecord sentence = sentences.next();
            int document = segment.documents();
            texts.add(sentence.originals());
            annotations.add(sentence.originals());
            StoredAnalyses.add(segment, sentence.originals());
            tokens.add(document, sentence.tokens());
            signatures.add(document, sentence.signature());
            ngrams.add(sentence.ngrams());
            segment.finishDocument();
            if (segment.documents() % DOCUMENTS_BETWEEN_CHECKS == 0 && segment.bytesUsed() > bufferBytes) {
                segment.flush(writer.lucene());
            }
        }
        segment.flush(writer.lucene());
        writer.mergeSegments();
        files = texts.files();
        tokenIds = types.size();
        translated = annotations.translated();
    }

    /** Takes what the search found, after the sentences. */
    public void write(RatioRecords ratios, int threads) throws IOException {
        PackedRatios.write(ratios, threads).flush(writer.lucene());
    }

    /** Publishes what was written, all at once. */
    public void commit(Tokenizer tokenizer, Signature signature, Statistics statistics) throws IOException {
        writer.commit(
                new Manifest(Manifest.FORMAT, tokenizer, signature, tokenIds, files, translated, statistics).write());
        files.forEach(WrittenFiles::forget);
    }

    @Override
    public void close() throws IOException {
        writer.close();
    }
}

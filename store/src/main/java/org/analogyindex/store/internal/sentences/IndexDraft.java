package org.analogyindex.store.internal.sentences;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Iterator;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.store.internal.files.WrittenFiles;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.IndexFileNames;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.Lock;
import org.apache.lucene.store.LockObtainFailedException;

/**
 * A new index in the making. It holds the write lock from the start. Readers see the old index until {@link #commit}
 * returns, and closing without a commit, or a crash, leaves the old index whole. Not thread-safe.
 */
public final class IndexDraft implements Closeable {
    private static final long MOST_BUFFER_BYTES = 1L << 30;
    private static final int DOCUMENTS_BETWEEN_CHECKS = 64;

    private final IndexWriter writer;
    private final SegmentBuffer segment = new SegmentBuffer();
    private List<String> files = List.of();
    private int tokenIds;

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
        try {
            writer = openWriter(new Forgiving(directory), name, discardDamaged);
        } catch (LockObtainFailedException e) {
            throw new BadInputException(
                    "another build is writing " + name + ": wait for it to end, or name another folder with -i", e);
        }
    }

    /** Like the constructor, for a caller that will read the old index: a damaged one is refused, and left as it is. */
    public static IndexDraft toExtend(Directory directory, String name) throws IOException {
        return new IndexDraft(directory, name, false);
    }

    private static IndexWriter openWriter(Directory directory, String name, boolean discardDamaged) throws IOException {
        try {
            return new IndexWriter(directory, config());
        } catch (CorruptIndexException | IndexFormatTooNewException | IndexFormatTooOldException e) {
            if (!discardDamaged) {
                throw new BadInputException(name + " is damaged, so nothing can be added to it: build it again", e);
            }
            // Lucene reads the old commit even to replace it. One that cannot be read serves nobody, so it may go
            // first.
            try (Lock lock = directory.obtainLock(IndexWriter.WRITE_LOCK_NAME)) {
                for (String file : directory.listAll()) {
                    if (file.startsWith(IndexFileNames.SEGMENTS)) {
                        lock.ensureValid();
                        directory.deleteFile(file);
                    }
                }
            }
            return new IndexWriter(directory, config());
        }
    }

    private static IndexWriterConfig config() {
        // This policy merges only neighbouring segments, so documents keep their order.
        LogDocMergePolicy merges = new LogDocMergePolicy();
        merges.setNoCFSRatio(0);
        return new IndexWriterConfig(null)
                .setOpenMode(IndexWriterConfig.OpenMode.CREATE)
                .setCommitOnClose(false)
                .setUseCompoundFile(false)
                .setMergePolicy(merges)
                .setMergeScheduler(new SerialMergeScheduler());
    }

    /**
     * Takes all sentences, in the order of their ids. Memory is bounded: whenever they fill a quarter of the heap, or
     * 1 GB, they are written as a segment, and {@link #commit} merges those.
     *
     * @param types the text of each token id
     */
    public void write(List<String> types, Iterator<SentenceRecord> sentences) throws IOException {
        write(types, sentences, Math.min(MOST_BUFFER_BYTES, Runtime.getRuntime().maxMemory() / 4));
    }

    void write(List<String> types, Iterator<SentenceRecord> sentences, long bufferBytes) throws IOException {
        TextReader.Writer texts = new TextReader.Writer(segment);
        TokenReader.Writer tokens = new TokenReader.Writer(segment, types);
        SignatureReader.Writer signatures = new SignatureReader.Writer(segment);
        RatioReader.Writer ratios = new RatioReader.Writer(segment);
        NgramBuckets.Writer ngrams = new NgramBuckets.Writer(segment);
        while (sentences.hasNext()) {
            SentenceRecord sentence = sentences.next();
            int document = segment.documents();
            texts.add(sentence.originals());
            tokens.add(document, sentence.tokens());
            signatures.add(document, sentence.signature());
            ratios.add(document, sentence.analogies(), sentence.shortSides());
            ngrams.add(sentence.ngrams());
            segment.finishDocument();
            if (segment.documents() % DOCUMENTS_BETWEEN_CHECKS == 0 && segment.bytesUsed() > bufferBytes) {
                segment.flush(writer);
            }
        }
        files = texts.files();
        tokenIds = types.size();
    }

    /** Publishes what was written, all at once. */
    public void commit(Tokenizer tokenizer, Signature signature, Statistics statistics) throws IOException {
        segment.flush(writer);
        writer.forceMerge(1);
        writer.setLiveCommitData(new Manifest(tokenizer, signature, tokenIds, files, statistics)
                .write()
                .entrySet());
        writer.commit();
        files.forEach(WrittenFiles::forget);
    }

    @Override
    public void close() throws IOException {
        writer.close();
    }

    /** A commit deletes the old index's files. One that is already lost must not fail the build that replaces it. */
    private static final class Forgiving extends FilterDirectory {
        Forgiving(Directory directory) {
            super(directory);
        }

        @Override
        public void deleteFile(String name) throws IOException {
            try {
                super.deleteFile(name);
            } catch (NoSuchFileException ignored) {
                // It is gone, as was wanted.
            }
        }
    }
}

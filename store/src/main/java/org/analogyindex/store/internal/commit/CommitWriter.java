package org.analogyindex.store.internal.commit;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Heap;
import org.apache.lucene.index.IndexFileNames;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.store.Lock;
import org.apache.lucene.store.LockObtainFailedException;

/**
 * Replaces all that a Lucene directory holds. It has the write lock from the start. Readers see the old commit until
 * {@link #commit} returns, and closing without a commit, or a crash, leaves the old one whole. Not thread-safe.
 */
public final class CommitWriter implements Closeable {
    private static final long MOST_BUFFER_BYTES = 1 << 28;

    private final Heap.Reservation buffer = new Heap.Reservation();
    private final IndexWriter writer;

    /**
     * Starts to write. The caller closes the directory.
     *
     * @param discardDamaged whether an old commit that cannot be read is deleted, or else refused and left as it is
     * @throws BadInputException if another run is writing there
     */
    public CommitWriter(Directory directory, StoredName name, boolean discardDamaged) throws IOException {
        try {
            writer = open(new LenientDeletes(directory), name, discardDamaged);
        } catch (LockObtainFailedException e) {
            throw new BadInputException("another build is writing " + name.name() + ": wait for it to end", e);
        }
        writer.getConfig().setRAMBufferSizeMB(buffer.addUpTo(MOST_BUFFER_BYTES) / (double) (1 << 20));
    }

    private static IndexWriter open(Directory directory, StoredName name, boolean discardDamaged) throws IOException {
        try {
            return new IndexWriter(directory, config());
        } catch (IOException | RuntimeException e) {
            if (!CommitReader.isDamage(e)) {
                throw e;
            }
            if (!discardDamaged) {
                throw name.damaged(e);
            }
            // Lucene reads the old commit even to replace it, so an unreadable one must be deleted first.
            try (Lock lock = directory.obtainLock(IndexWriter.WRITE_LOCK_NAME)) {
                lock.ensureValid();
                deleteCommits(directory);
            }
            return new IndexWriter(directory, config());
        }
    }

    /** Leaves a directory with no commit. The caller holds its write lock. */
    public static void deleteCommits(Directory directory) throws IOException {
        for (String file : directory.listAll()) {
            if (file.startsWith(IndexFileNames.SEGMENTS)) {
                directory.deleteFile(file);
            }
        }
    }

    private static IndexWriterConfig config() {
        // This policy merges only neighbouring segments, so documents keep their order. They merge once, at the end.
        LogDocMergePolicy merges = new LogDocMergePolicy();
        merges.setNoCFSRatio(0);
        merges.setMergeFactor(1000);
        return new IndexWriterConfig(null)
                .setOpenMode(IndexWriterConfig.OpenMode.CREATE)
                .setCommitOnClose(false)
                .setUseCompoundFile(false)
                .setMergePolicy(merges)
                .setMergeScheduler(new SerialMergeScheduler());
    }

    /** Lucene's writer, to add documents to. */
    public IndexWriter lucene() {
        return writer;
    }

    /** Makes one segment of the documents, after the last has been added. */
    public void mergeSegments() throws IOException {
        writer.forceMerge(1);
        buffer.close();
    }

    /** Publishes the documents together with this data. */
    public void commit(Map<String, String> data) throws IOException {
        writer.setLiveCommitData(data.entrySet());
        writer.commit();
    }

    @Override
    public void close() throws IOException {
        buffer.close();
        writer.close();
    }

    /** A commit deletes the old commit's files. One that is already lost must not fail the run that replaces it. */
    private static final class LenientDeletes extends FilterDirectory {
        LenientDeletes(Directory directory) {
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

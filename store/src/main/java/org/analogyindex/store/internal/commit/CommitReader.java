package org.analogyindex.store.internal.commit;

import java.io.Closeable;
import java.io.EOFException;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.analogyindex.core.DamagedIndexException;
import org.apache.lucene.index.CorruptIndexException;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexFormatTooNewException;
import org.apache.lucene.index.IndexFormatTooOldException;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.StandardDirectoryReader;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.FilterDirectory;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/** One commit, open for reading. Opening checks only the small files that describe the others. Thread-safe. */
public final class CommitReader implements Closeable {
    private final StandardDirectoryReader reader;
    private final StoredName name;
    private volatile boolean verified;

    private CommitReader(StandardDirectoryReader reader, StoredName name) {
        this.reader = reader;
        this.name = name;
    }

    /**
     * Opens the newest commit, and hands it to {@code owner} to keep. The directory is closed with the commit, or at
     * once if either step fails.
     *
     * @throws DamagedIndexException if the commit cannot be read
     */
    public static <T> T open(Directory directory, StoredName name, IOFunction<CommitReader, T> owner)
            throws IOException {
        CommitReader commit = null;
        try {
            while (true) {
                commit = new CommitReader((StandardDirectoryReader) DirectoryReader.open(directory), name);
                try {
                    return owner.apply(commit);
                } catch (NoSuchFileException | FileNotFoundException e) {
                    if (commit.isCurrent()) {
                        throw e;
                    }
                    commit.reader.close(); // A build has just replaced it, and deleted the files that it names.
                }
            }
        } catch (IOException | RuntimeException e) {
            IOUtils.closeWhileHandlingException(commit == null ? null : commit.reader, directory);
            if ((commit == null || e instanceof IOException) && isDamage(e)) {
                throw name.damaged(e);
            }
            throw e;
        }
    }

    /** The {@link #id} of a directory's newest commit. */
    public static String newestId(Directory directory, StoredName name) throws IOException {
        try {
            return idOf(SegmentInfos.readLatestCommit(directory));
        } catch (IOException | RuntimeException e) {
            if (isDamage(e)) {
                throw name.damaged(e);
            }
            throw e;
        }
    }

    /** Whether Lucene failed because of what the files hold or lack, and not because the disk failed. */
    static boolean isDamage(Exception failure) {
        return failure instanceof CorruptIndexException
                || failure instanceof IndexFormatTooNewException
                || failure instanceof IndexFormatTooOldException
                || failure instanceof NoSuchFileException
                || failure instanceof FileNotFoundException
                || failure instanceof EOFException
                || failure instanceof IllegalArgumentException
                || failure instanceof IndexOutOfBoundsException;
    }

    /** A random id that no other commit has. Lucene's version numbers start again when a folder is made anew. */
    public String id() {
        return idOf(reader.getSegmentInfos());
    }

    private static String idOf(SegmentInfos commit) {
        return HexFormat.of().formatHex(commit.getId());
    }

    /** Whether this is still the directory's newest commit. */
    public boolean isCurrent() throws IOException {
        try {
            return id().equals(newestId(reader.directory(), name));
        } catch (DamagedIndexException goneOrDamaged) {
            return false;
        }
    }

    /**
     * Reads each of Lucene's files against its checksum. Once that has passed, further calls cost nothing.
     *
     * @throws DamagedIndexException if a file has changed since it was written
     */
    public void verifyChecksums() {
        if (!verified) {
            verifyOnce();
        }
    }

    private synchronized void verifyOnce() {
        try {
            if (!verified) {
                for (LeafReaderContext segment : reader.leaves()) {
                    segment.reader().checkIntegrity();
                }
                verified = true;
            }
        } catch (IOException e) {
            throw name.unreadable(e);
        }
    }

    /** What was given to {@link CommitWriter#commit}. */
    public Map<String, String> data() {
        return reader.getSegmentInfos().getUserData();
    }

    public StoredName name() {
        return name;
    }

    public Directory directory() {
        return reader.directory();
    }

    /** Where the directory is, or null if it is in memory. */
    public @Nullable Path folder() {
        return FilterDirectory.unwrap(directory()) instanceof FSDirectory onDisk ? onDisk.getDirectory() : null;
    }

    /** Lucene's reader. What it reads is unchecked until {@link #verifyChecksums} has returned. */
    public DirectoryReader lucene() {
        return reader;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(reader, reader.directory());
    }
}

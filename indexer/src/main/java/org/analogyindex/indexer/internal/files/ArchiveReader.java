package org.analogyindex.indexer.internal.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** The files of a tar or zip archive, in one pass. Nothing is unpacked to disk. */
final class ArchiveReader implements Closeable {
    /** The most bytes that are unpacked only to learn whether more files follow. */
    private static final long SKIP_LIMIT = 1L << 30;

    private interface Names {
        @Nullable
        String next() throws IOException;
    }

    private final InputStream content;
    private final Names names;

    private ArchiveReader(InputStream content, Names names) {
        this.content = content;
        this.names = names;
    }

    /** The JDK cannot read a zip that was written to a pipe. commons-compress can, but leaves the CRCs to us. */
    static ArchiveReader zip(InputStream in) {
        ZipArchiveInputStream zip = new ZipArchiveInputStream(in, "UTF-8", true, true);
        CheckedInputStream content = new CheckedInputStream(zip, new CRC32());
        return new ArchiveReader(content, new Names() {
            private @Nullable ZipArchiveEntry entry;

            @Override
            public @Nullable String next() throws IOException {
                do {
                    content.transferTo(OutputStream.nullOutputStream());
                    ZipArchiveEntry finished = entry;
                    entry = zip.getNextEntry(); // This reads the CRC of the last, where it follows the data.
                    if (finished != null
                            && finished.getCrc() != content.getChecksum().getValue()) {
                        throw new ZipException(finished.getName() + " fails its checksum");
                    }
                    content.getChecksum().reset();
                } while (entry != null && entry.isDirectory());
                return entry == null ? null : entry.getName();
            }
        });
    }

    static ArchiveReader tar(InputStream in) {
        TarArchiveInputStream tar = new TarArchiveInputStream(in, "UTF-8");
        return new ArchiveReader(tar, () -> {
            for (TarArchiveEntry entry; (entry = tar.getNextEntry()) != null; ) {
                if (entry.isFile() && !entry.isSymbolicLink() && !entry.isLink()) {
                    return entry.getName();
                }
            }
            in.transferTo(OutputStream.nullOutputStream()); // A compressor's checksum stands after the tar's end.
            return null;
        });
    }

    /** Moves to the next file and returns its name, or null after the last. */
    @Nullable
    String nextFile() throws IOException {
        String name = names.next();
        return name != null && name.startsWith("./") ? name.substring(2) : name;
    }

    /** Passes over the rest of the current file. Returns false if it is too long to be worth it. */
    boolean skipFile() throws IOException {
        return IOUtils.skip(content, SKIP_LIMIT) < SKIP_LIMIT;
    }

    /** The bytes of the current file. */
    InputStream content() {
        return content;
    }

    @Override
    public void close() throws IOException {
        content.close();
    }
}

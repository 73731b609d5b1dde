package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** The files of a tar or zip archive, in one pass. Nothing is unpacked to disk. */
final class ArchiveReader implements Closeable {
    private static final Pattern SIDE_FILE = Pattern.compile(
            "(.*/)?(__macosx/.*|\\.[^/]*|(_about|readme|licen[cs]e|copying|notice|citation)(\\.[^/]*)?|[^/]*\\.(md|pdf))");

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

    /** Reads with the JDK, which checks each file's CRC; commons-compress does not. */
    static ArchiveReader zip(InputStream in) {
        ZipInputStream zip = new ZipInputStream(in, ISO_8859_1);
        return new ArchiveReader(zip, () -> {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
                if (!entry.isDirectory()) {
                    return entry.getName();
                }
            }
            return null;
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

    /** Whether the file is one that travels beside a corpus, such as a licence or a hidden file. */
    static boolean isSideFile(String member) {
        return SIDE_FILE.matcher(member.toLowerCase(Locale.ROOT)).matches();
    }

    /** Moves to the next file and returns its name, or null after the last. */
    @Nullable
    String nextFile() throws IOException {
        String name = names.next();
        return name != null && name.startsWith("./") ? name.substring(2) : name;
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

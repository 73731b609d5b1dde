package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.IoErrors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the text inside a file, through any compression and archive. These are known by their first bytes, so names
 * do not matter and standard input works. A plain file loads none of the classes that unpack them.
 */
public final class Unpacker {
    /** Reads the text, once it is found. */
    @FunctionalInterface
    public interface TextHandler<T> {
        T read(String name, InputStream text) throws IOException;
    }

    private static final int NESTING_LIMIT = 4;
    private static final int TAR_MAGIC_OFFSET = 257;

    private Unpacker() {}

    /** Opens a file, standard input for "-", or one member of an archive for a name such as {@code a.zip/en.txt}. */
    public static <T> T open(String file, TextHandler<T> reader) {
        if (file.equals("-")) {
            return open(file, System.in, reader);
        }
        try {
            Path path = Path.of(file);
            if (Files.isDirectory(path)) {
                throw new BadInputException(file + " is a folder; name the files in it");
            }
            Path archive = enclosingFile(path);
            try (InputStream in = Files.newInputStream(archive == null ? path : archive)) {
                return archive == null
                        ? read(file, in, null, reader)
                        : read(archive.toString(), in, memberName(archive, path), reader);
            }
        } catch (InvalidPathException e) {
            throw new BadInputException("cannot read " + file + ": " + e.getReason(), e);
        } catch (IOException e) {
            throw IoErrors.cannot("read " + file, e);
        }
    }

    /** Opens a stream, and leaves it for the caller to close. */
    static <T> T open(String name, InputStream in, TextHandler<T> reader) {
        return read(name, in, null, reader);
    }

    /** A fault that the source did not raise itself comes from unpacking or parsing it, and so is the content's. */
    private static <T> T read(String name, InputStream in, @Nullable String member, TextHandler<T> reader) {
        UnclosedStream source = new UnclosedStream(in);
        try {
            return unwrap(name, source, member, 0, reader);
        } catch (EOFException e) {
            throw new BadInputException(name + " is cut short; fetch or copy it again", e);
        } catch (IOException e) {
            AnalogyException error = IoErrors.cannot("read " + name, e);
            throw source.failed ? error : new BadInputException(error.problem(), e);
        }
    }

    private static @Nullable Path enclosingFile(Path path) {
        for (Path parent = path.getParent(); parent != null; parent = parent.getParent()) {
            if (Files.isRegularFile(parent)) {
                return parent;
            }
        }
        return null;
    }

    private static String memberName(Path archive, Path path) {
        return archive.relativize(path).toString().replace('\\', '/');
    }

    private static <T> T unwrap(String name, InputStream raw, @Nullable String member, int depth, TextHandler<T> reader)
            throws IOException {
        if (depth > NESTING_LIMIT) {
            throw new BadInputException(
                    name + " is packed more than " + NESTING_LIMIT + " times over; unpack it first");
        }
        InputStream in = new BufferedInputStream(new UnclosedStream(raw), 1 << 16);
        in.mark(TAR_MAGIC_OFFSET + 8);
        String start = new String(in.readNBytes(TAR_MAGIC_OFFSET + 8), ISO_8859_1);
        in.reset();
        Compression compression = Compression.of(start);
        if (compression != null) {
            try (InputStream unpacked = compression.unpack(name, in)) {
                return unwrap(name, unpacked, member, depth + 1, reader);
            }
        }
        boolean zip = start.startsWith("PK\3\4");
        if (zip || start.startsWith("ustar\0", TAR_MAGIC_OFFSET) || start.startsWith("ustar  \0", TAR_MAGIC_OFFSET)) {
            try (ArchiveReader archive = zip ? ArchiveReader.zip(in) : ArchiveReader.tar(in)) {
                return readMember(name, archive, member, depth, reader);
            }
        }
        if (member != null) {
            throw new BadInputException(name + " is not a folder or an archive, so it holds no " + member);
        }
        return reader.read(name, in);
    }

    private static <T> T readMember(
            String name, ArchiveReader archive, @Nullable String wanted, int depth, TextHandler<T> reader)
            throws IOException {
        List<String> choices = new ArrayList<>();
        List<T> results = new ArrayList<>();
        for (String member; (member = archive.nextFile()) != null; ) {
            if (member.equals("[Content_Types].xml")
                    || member.equals("mimetype")
                    || member.startsWith("xl/")
                    || member.startsWith("_rels/")
                    || member.startsWith("docProps/")) {
                throw new BadInputException(name + " is an office document; save it as CSV or as plain text");
            }
            if (member.equals(wanted) || !ArchiveReader.isSideFile(member)) {
                choices.add(name + "/" + member);
                if (results.isEmpty() && (wanted == null || member.equals(wanted))) {
                    results.add(unwrap(name + "/" + member, archive.content(), null, depth + 1, reader));
                }
            }
        }
        if (choices.isEmpty()) {
            throw new BadInputException(name + " holds no corpus file");
        }
        if (results.isEmpty() || (wanted == null && choices.size() > 1)) {
            throw new BadInputException(name + (wanted == null ? " holds several files" : " holds no " + wanted)
                    + "; name the ones to read: " + MessageExcerpts.list(choices));
        }
        return results.get(0);
    }

    /** A stream that is not ours to close. It never asks a pipe how much is available, which fails on Java 17. */
    private static final class UnclosedStream extends InputStream {
        private final InputStream in;
        private boolean failed;

        UnclosedStream(InputStream in) {
            this.in = in;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            try {
                return in.read(bytes, offset, length);
            } catch (IOException e) {
                failed = true;
                throw e;
            }
        }
    }
}

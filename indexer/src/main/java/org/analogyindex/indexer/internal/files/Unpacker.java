package org.analogyindex.indexer.internal.files;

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
        T read(String name, FileContent content) throws IOException;

        /** Reads the part that a name such as {@code book.json/train} picks from a file that is no archive. */
        default T readPart(String name, FileContent content, String part) throws IOException {
            throw noParts(name, part);
        }

        /** Reads a zip file that is a workbook or another office document, and perhaps just one sheet of it. */
        default T readOfficeDocument(String name, FileContent content, @Nullable String sheet) throws IOException {
            throw officeDocument(name);
        }
    }

    private static final int NESTING_LIMIT = 4;
    private static final int MEMBER_LIMIT = 100_000;
    private static final int TAR_MAGIC_OFFSET = 257;
    private static final int ZIP_NAME_OFFSET = 30;
    private static final List<String> OFFICE_MEMBERS = List.of("[Content_Types].xml", "_rels/", "docProps/", "xl/");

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
                        ? read(file, in, Files.isRegularFile(path) ? path : null, null, reader)
                        : read(archive.toString(), in, archive, memberName(archive, path), reader);
            }
        } catch (InvalidPathException e) {
            throw new BadInputException("cannot read " + file + ": " + e.getReason(), e);
        } catch (IOException e) {
            throw IoErrors.cannot("read " + file, e);
        }
    }

    /** Opens a stream, and leaves it for the caller to close. */
    public static <T> T open(String name, InputStream in, TextHandler<T> reader) {
        return read(name, in, null, null, reader);
    }

    /** The error for a part that was asked of a file that has none. */
    public static BadInputException noParts(String name, String part) {
        return new BadInputException(name + " is not a folder or an archive, so it holds no " + part);
    }

    /** The error for a file of several parts, of which none was named, or one that is not there. */
    public static BadInputException choosePart(String name, String kind, @Nullable String wanted, List<String> parts) {
        return new BadInputException(name + (wanted == null ? " holds several " + kind : " holds no " + wanted)
                + "; name the ones to read: "
                + MessageExcerpts.list(
                        parts.stream().map(part -> name + "/" + part).toList()));
    }

    public static BadInputException officeDocument(String name) {
        return new BadInputException(name + " is an office document; save it as CSV or as plain text");
    }

    /** A fault that the source did not raise itself comes from unpacking or parsing it, and so is the content's. */
    private static <T> T read(
            String name, InputStream in, @Nullable Path onDisk, @Nullable String member, TextHandler<T> reader) {
        UnclosedStream source = new UnclosedStream(in);
        try {
            return unwrap(name, new FileContent(name, source, onDisk), member, 0, reader);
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

    private static <T> T unwrap(String name, FileContent in, @Nullable String member, int depth, TextHandler<T> reader)
            throws IOException {
        if (depth > NESTING_LIMIT) {
            throw new BadInputException(
                    name + " is packed more than " + NESTING_LIMIT + " times over; unpack it first");
        }
        String start = in.peek(TAR_MAGIC_OFFSET + 8);
        Compression compression = Compression.of(start);
        if (compression != null) {
            try (InputStream unpacked = compression.unpack(name, in)) {
                return unwrap(name, inner(name, unpacked), member, depth + 1, reader);
            }
        }
        boolean zip = start.startsWith("PK\3\4");
        if (zip && (FileNames.extension(name).equals(".xlsx") || isOfficeMember(start, ZIP_NAME_OFFSET))) {
            return reader.readOfficeDocument(name, in, member);
        }
        if (zip || start.startsWith("ustar\0", TAR_MAGIC_OFFSET) || start.startsWith("ustar  \0", TAR_MAGIC_OFFSET)) {
            try (ArchiveReader archive = zip ? ArchiveReader.zip(in) : ArchiveReader.tar(in)) {
                return readMember(name, archive, member, depth, reader);
            }
        }
        return member == null ? reader.read(name, in) : reader.readPart(name, in, member);
    }

    private static FileContent inner(String name, InputStream unpacked) {
        return new FileContent(name, new UnclosedStream(unpacked), null);
    }

    private static boolean isOfficeMember(String text, int offset) {
        return OFFICE_MEMBERS.stream().anyMatch(member -> text.startsWith(member, offset));
    }

    private static <T> T readMember(
            String name, ArchiveReader archive, @Nullable String wanted, int depth, TextHandler<T> reader)
            throws IOException {
        List<String> choices = new ArrayList<>();
        List<T> results = new ArrayList<>();
        // One pass cannot tell whether more files follow the first. If they do, its fault is not what the user needs.
        BadInputException fault = null;
        for (String member; (member = archive.nextFile()) != null; ) {
            if (member.equals("mimetype") || isOfficeMember(member, 0)) {
                throw officeDocument(name);
            }
            String part =
                    wanted != null && wanted.startsWith(member + "/") ? wanted.substring(member.length() + 1) : null;
            boolean named = member.equals(wanted) || part != null;
            if (named || !FileNames.isSideFile(member)) {
                if (choices.size() == MEMBER_LIMIT) {
                    throw new BadInputException(name + " is past the limit of 100,000 files; unpack it first");
                }
                choices.add(member);
                if (wanted == null ? choices.size() == 1 : named && results.isEmpty()) {
                    String path = name + "/" + member;
                    try {
                        results.add(unwrap(path, inner(path, archive.content()), part, depth + 1, reader));
                    } catch (BadInputException e) {
                        if (named || !archive.skipFile()) {
                            throw e;
                        }
                        fault = e;
                    }
                }
            }
        }
        if (choices.isEmpty()) {
            throw new BadInputException(name + " holds no corpus file");
        } else if (wanted == null ? choices.size() > 1 : results.isEmpty()) {
            throw choosePart(name, "files", wanted, choices);
        } else if (fault != null) {
            throw fault;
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

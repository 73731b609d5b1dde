package org.analogyindex.store.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.lucene.util.IOUtils;

/**
 * Tells our own output from a user's files. It is a hidden file with the output, so it moves with it, and loaders of
 * datasets pass over it. Each line has a file's size, checksum and name. A lost or damaged record is safe: the files then
 * count as the user's own.
 */
record OutputRecord(List<String> lines) {
    private static final Pattern LINE = Pattern.compile("\\d+ \\p{XDigit}+ [^\\x00]+");

    /** A record may come with a folder from anywhere, so a name that leads out of the folder is passed over. */
    private static final Pattern LEADS_OUT = Pattern.compile("^[/\\\\]|^[A-Za-z]:|(^|[/\\\\])\\.\\.?([/\\\\]|$)");

    /** Where the record of a single file lies. */
    static Path beside(Path file) {
        return file.resolveSibling("." + file.getFileName() + ".analogy");
    }

    /** The name of the record in a folder. Each kind of output has its own, so that several can share a folder. */
    static String nameFor(String kind) {
        return ".analogy-" + kind;
    }

    static OutputRecord read(Path record) throws IOException {
        String text = Files.isRegularFile(record) ? new String(Files.readAllBytes(record), UTF_8) : "";
        return new OutputRecord(text.lines().filter(LINE.asMatchPredicate()).toList());
    }

    static void write(Path record, Collection<String> lines) throws IOException {
        Files.writeString(record, String.join("\n", lines) + "\n");
        IOUtils.fsync(record, false);
    }

    /** The line for a file that has, or will have, that name. */
    static String line(String name, Path file) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            long size = in.transferTo(OutputStream.nullOutputStream());
            return size + " " + Long.toHexString(in.getChecksum().getValue()) + " " + name;
        }
    }

    List<String> names() {
        return lines.stream()
                .map(line -> line.split(" ", 3)[2])
                .filter(LEADS_OUT.asPredicate().negate())
                .toList();
    }

    /** Whether we wrote this file under that name, and it is still as we wrote it. */
    boolean isUnedited(String name, Path file) throws IOException {
        return !lines.isEmpty() && lines.contains(line(name, file));
    }
}

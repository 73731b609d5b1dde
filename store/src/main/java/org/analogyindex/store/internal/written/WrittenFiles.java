package org.analogyindex.store.internal.written;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.UUID;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Remembers the size and checksum of each output file, under its real path. The records lie in the user's cache folder,
 * so that nothing is added beside the output. A lost record is safe: the file then counts as the user's own.
 */
public final class WrittenFiles {
    private WrittenFiles() {}

    /** Makes a file the user's own, even if it was our output. An index does this to each file that it was built from. */
    public static void forget(String file) {
        try {
            Files.deleteIfExists(recordOf(Path.of(file)));
        } catch (IOException | InvalidPathException ignored) {
            // The name is not that of a file, as with standard input, so it has no record.
        }
    }

    /** Records a file that we have just written. */
    public static void remember(Path file) {
        try {
            Files.createDirectories(folder());
            Files.writeString(recordOf(file), fingerprint(file));
        } catch (IOException ignored) {
            // The output is complete, and a read-only home folder must not fail it.
        }
    }

    /** Whether we wrote this file, and it is still as we wrote it. */
    public static boolean isUnedited(Path file) throws IOException {
        Path record = recordOf(file);
        return Files.isReadable(record) && Files.readString(record).equals(fingerprint(file));
    }

    private static String fingerprint(Path file) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            return in.transferTo(OutputStream.nullOutputStream()) + " "
                    + in.getChecksum().getValue();
        }
    }

    private static Path recordOf(Path file) throws IOException {
        byte[] path = file.toRealPath().toString().getBytes(UTF_8);
        return folder().resolve(UUID.nameUUIDFromBytes(path).toString());
    }

    private static Path folder() {
        String cache = System.getenv("XDG_CACHE_HOME");
        return (cache == null || cache.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(cache))
                .resolve("analogy-index/written");
    }
}

package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.store.internal.commit.CommitReader;
import org.analogyindex.store.internal.commit.StoredName;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Opens an {@link OldIndex} through a converted copy, since its own folder must not change. The copy is kept in the
 * user's cache, under the id of the old commit, so that only the first command waits for it. A small index is converted
 * in memory each time, and so is any index if the cache cannot be written.
 *
 * @param cache the folder of all copies, or null if the user has no home
 * @param fewestKept the fewest sentences of an index whose copy is kept
 */
record ConvertedCopies(@Nullable Path cache, int fewestKept) {
    static final ConvertedCopies OF_USER = new ConvertedCopies(cacheOf(System.getenv()), 1000);

    /** The file in which a copy names the Lucene directory that it was made from. */
    private static final String ORIGIN = "origin.txt";

    /** The folder of copies under these environment variables, which the launcher reads in the same way. */
    static @Nullable Path cacheOf(Map<String, String> environment) {
        String chosen = environment.getOrDefault("XDG_CACHE_HOME", "");
        String home = environment.getOrDefault("HOME", System.getProperty("user.home"));
        try {
            Path root = chosen.isEmpty() ? Path.of(home, ".cache") : Path.of(chosen);
            // Java calls a missing home "?".
            return root.isAbsolute() ? root.resolve("analogy-index/converted") : null;
        } catch (InvalidPathException notInThisLocale) {
            return null;
        }
    }

    /** Opens the copy of an old commit, and hands it to {@code owner} to keep. */
    <T> T open(CommitReader old, Manifest manifest, IOFunction<CommitReader, T> owner) throws IOException {
        Path kept = keptCopy(old, manifest);
        if (kept != null) {
            Hint cure = Hint.of("delete that folder, and the next command will convert the index again");
            StoredName name =
                    new StoredName("the converted copy of " + old.name().name() + " in " + kept, cure);
            return CommitReader.open(FSDirectory.open(kept), name, owner);
        }
        Directory memory = new ByteBuffersDirectory();
        new OldIndex(old, manifest).convertInto(memory, old.name().name());
        return CommitReader.open(memory, old.name(), owner);
    }

    private @Nullable Path keptCopy(CommitReader old, Manifest manifest) {
        Path origin = old.folder();
        if (cache == null || origin == null || manifest.statistics().analogies().sentences() < fewestKept) {
            return null;
        }
        Path copy = cache.resolve(old.id() + "-" + Manifest.FORMAT);
        try (Directory directory = FSDirectory.open(copy)) {
            if (!DirectoryReader.indexExists(directory)) {
                // The index may be in a folder that other users cannot read.
                PosixFileAttributeView access = Files.getFileAttributeView(copy, PosixFileAttributeView.class);
                if (access != null) {
                    access.setPermissions(PosixFilePermissions.fromString("rwx------"));
                }
                Files.writeString(copy.resolve(ORIGIN), origin.toString());
                new OldIndex(old, manifest).convertInto(directory, copy.toString());
            }
            return copy;
        } catch (IOException | UncheckedIOException | BadInputException unwritableOrLocked) {
            return null;
        }
    }

    /** Deletes the copies of indexes that have since been rebuilt, moved or deleted. */
    void deleteOrphans() {
        if (cache == null || !Files.isDirectory(cache)) {
            return;
        }
        try (DirectoryStream<Path> copies = Files.newDirectoryStream(cache)) {
            for (Path copy : copies) {
                if (isOrphan(copy)) {
                    IOUtils.rm(copy);
                }
            }
        } catch (IOException ignored) {
            // A copy only takes room.
        }
    }

    private static boolean isOrphan(Path copy) {
        try {
            Path origin = Path.of(Files.readString(copy.resolve(ORIGIN)));
            if (!Files.isDirectory(origin)) {
                return true;
            }
            try (Directory directory = FSDirectory.open(origin)) {
                String id = CommitReader.newestId(directory, StoredName.ofIndex(origin.toString()));
                return !String.valueOf(copy.getFileName()).startsWith(id);
            }
        } catch (IOException | AnalogyException | InvalidPathException cannotTell) {
            return false;
        }
    }
}

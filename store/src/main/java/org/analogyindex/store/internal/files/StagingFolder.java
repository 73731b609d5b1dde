package org.analogyindex.store.internal.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.Lock;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;

/**
 * A hidden folder in which output is drafted. Its run holds a file lock in it from before the draft exists. The system
 * frees that lock when the process dies, so a draft whose lock is free was left by a killed run.
 */
final class StagingFolder {
    private static final String PREFIX = ".partial-";
    private static final String DRAFT = "draft";
    private static final String LOCK = "lock";

    private StagingFolder() {}

    /** Gives {@code work} a free path under {@code parent}. What it leaves there is deleted, even after Ctrl-C. */
    static void withDraft(Path parent, IOConsumer<Path> work) throws IOException {
        clearAbandoned(Files.createDirectories(parent));
        Path stage = Files.createTempDirectory(parent, PREFIX);
        Thread cleaner = new Thread(() -> discard(stage));
        Runtime.getRuntime().addShutdownHook(cleaner);
        try (Directory directory = FSDirectory.open(stage);
                Lock lock = directory.obtainLock(LOCK)) {
            lock.ensureValid();
            work.accept(stage.resolve(DRAFT));
        } finally {
            discard(stage);
            try {
                Runtime.getRuntime().removeShutdownHook(cleaner);
            } catch (IllegalStateException ignored) {
                // The JVM is already stopping, and runs the hook.
            }
        }
    }

    static void clearAbandoned(Path parent) {
        try (DirectoryStream<Path> stages = Files.newDirectoryStream(parent, PREFIX + "*")) {
            for (Path stage : stages) {
                if (isAbandoned(stage)) {
                    discard(stage);
                }
            }
        } catch (IOException ignored) {
            // A folder that cannot be listed may still be written to.
        }
    }

    private static boolean isAbandoned(Path stage) {
        if (!String.valueOf(stage.getFileName()).matches("\\.partial-\\d+")
                || !Files.isDirectory(stage, LinkOption.NOFOLLOW_LINKS)
                || !Files.exists(stage.resolve(DRAFT))) {
            return false;
        }
        try (Directory directory = FSDirectory.open(stage)) {
            directory.obtainLock(LOCK).close();
            return true;
        } catch (IOException held) {
            return false;
        }
    }

    private static void discard(Path stage) {
        try {
            IOUtils.rm(stage);
        } catch (IOException ignored) {
            // A hidden leftover does no harm, and must not mask the outcome of the write.
        }
    }
}

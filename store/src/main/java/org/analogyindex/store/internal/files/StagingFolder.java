package org.analogyindex.store.internal.files;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.Lock;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;

/**
 * A hidden folder in which output is drafted. Its run holds a file lock in it from before it holds anything else. The
 * system frees that lock when the process dies, so a draft whose lock is free was left by a killed run.
 */
final class StagingFolder {
    private static final String PREFIX = ".partial-";
    private static final String DRAFT = "draft";
    private static final String LOCK = "lock";

    private final Path path;
    private boolean discarded;

    private StagingFolder(Path path) {
        this.path = path;
    }

    /**
     * Gives {@code work} a stage under {@code parent}. What it leaves there is deleted, even after Ctrl-C.
     *
     * @param output the name under {@code parent} that the work will replace
     * @throws BadInputException if another run is drafting the same output
     */
    static void use(Path parent, String output, IOConsumer<StagingFolder> work) throws IOException {
        StagingFolder stage = new StagingFolder(Files.createTempDirectory(Files.createDirectories(parent), PREFIX));
        Thread cleaner = new Thread(stage::discard);
        Runtime.getRuntime().addShutdownHook(cleaner);
        try (Directory directory = FSDirectory.open(stage.path);
                Lock lock = directory.obtainLock(LOCK)) {
            lock.ensureValid();
            // Each run shows its claim before it looks for others, so of two runs at least one sees the other.
            Path claim = Files.createDirectories(stage.path.resolve(DRAFT).resolve(output));
            for (Path live : clearAbandoned(parent)) {
                if (!live.equals(stage.path) && Files.exists(live.resolve(stage.path.relativize(claim)))) {
                    throw new BadInputException(
                            "another run is writing the same output in " + parent + "; wait for it, or name another");
                }
            }
            work.accept(stage);
        } finally {
            stage.discard();
            try {
                Runtime.getRuntime().removeShutdownHook(cleaner);
            } catch (IllegalStateException ignored) {
                // The JVM is already stopping, and runs the hook.
            }
        }
    }

    /** A free path for the new output. */
    Path output() {
        return path.resolve("output");
    }

    /** Has {@code moves} put the new output in place. A process that is told to stop waits for this, or else never starts it. */
    synchronized void publish(IOConsumer<Path> moves) throws IOException {
        if (discarded) {
            throw new IOException("the program was told to stop");
        }
        moves.accept(output());
    }

    /** Deletes the stages of killed runs, and returns those of live ones. */
    static List<Path> clearAbandoned(Path parent) {
        List<Path> live = new ArrayList<>();
        try (DirectoryStream<Path> stages = Files.newDirectoryStream(parent, StagingFolder::isStage)) {
            for (Path stage : stages) {
                try (Directory directory = FSDirectory.open(stage)) {
                    directory.obtainLock(LOCK).close();
                    new StagingFolder(stage).discard();
                } catch (IOException held) {
                    live.add(stage);
                }
            }
        } catch (IOException ignored) {
            // A folder that cannot be listed may still be written to.
        }
        return live;
    }

    private static boolean isStage(Path path) {
        return String.valueOf(path.getFileName()).matches("\\.partial-\\d+")
                && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                && Files.exists(path.resolve(DRAFT));
    }

    private synchronized void discard() {
        discarded = true;
        try {
            IOUtils.rm(path);
        } catch (IOException ignored) {
            // A hidden leftover does no harm, and must not mask the outcome of the write.
        }
    }
}

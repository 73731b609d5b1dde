package org.analogyindex.store.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.IoErrors;
import org.apache.lucene.util.IOUtils;

/**
 * Writes output whole or not at all, and never over an input. The content goes into a hidden folder on the same disk,
 * is synced, and is then renamed into place. After a failure or Ctrl-C the hidden folder is gone and the old output
 * stands. Missing parent folders are made. An I/O fault is reported as a {@link BadInputException}.
 */
public final class OutputFiles {
    /** Writes the content of a file or a folder. */
    @FunctionalInterface
    public interface Content<T> {
        void writeTo(T target) throws IOException;
    }

    private OutputFiles() {}

    /** Writes one file of UTF-8 text, unless it is one of the {@code inputs} or a file in one of them. */
    public static void writeText(Path file, Collection<Path> inputs, Content<Writer> content) {
        write(file, inputs, out -> {
            try (Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
                content.writeTo(writer);
            }
        });
    }

    /** Writes one file, unless it is one of the {@code inputs} or a file in one of them. */
    public static void write(Path file, Collection<Path> inputs, Content<OutputStream> content) {
        reporting(file, unused -> {
            Path target = resolved(file);
            checkReplaceable(target, inputs);
            staged(Files.createDirectories(parent(target)), stage -> {
                Path draft = stage.resolve("draft");
                try (OutputStream out =
                        new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW))) {
                    content.writeTo(out);
                }
                IOUtils.fsync(draft, false);
                Files.move(draft, target, ATOMIC_MOVE);
            });
        });
    }

    /**
     * Writes a folder of files: {@code content} fills an empty folder with ordinary calls. A new folder appears in one
     * step. In a folder that exists, files are replaced one by one once all are complete, and other files stay.
     */
    public static void writeFolder(Path folder, Collection<Path> inputs, Content<Path> content) {
        reporting(folder, unused -> {
            Path target = resolved(folder);
            boolean exists = Files.exists(target);
            if (exists && !Files.isDirectory(target)) {
                throw new BadInputException(folder + " is a file; name a folder for the output");
            }
            staged(exists ? target : Files.createDirectories(parent(target)), stage -> {
                Path draft = Files.createDirectory(stage.resolve("draft"));
                content.writeTo(draft);
                List<Path> names = filesIn(draft);
                for (Path name : names) {
                    checkReplaceable(target.resolve(name), inputs);
                    IOUtils.fsync(draft.resolve(name), false);
                }
                if (!exists) {
                    Files.move(draft, target, ATOMIC_MOVE);
                    return;
                }
                for (Path name : names) {
                    Files.createDirectories(parent(target.resolve(name)));
                    Files.move(draft.resolve(name), target.resolve(name), ATOMIC_MOVE);
                }
            });
        });
    }

    /** Refuses now what {@link #writeFolder} would refuse only after a long job has written files of these names. */
    public static void checkFolder(Path folder, Collection<String> names, Collection<Path> inputs) {
        reporting(folder, unused -> {
            for (String name : names) {
                checkReplaceable(folder.resolve(name), inputs);
            }
        });
    }

    private static void checkReplaceable(Path file, Collection<Path> inputs) throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + " is a folder or a device; name a file for the output");
        }
        for (Path input : inputs) {
            if (Files.exists(input)
                    && (Files.isSameFile(file, input)
                            || (Files.isDirectory(input) && file.toRealPath().startsWith(input.toRealPath())))) {
                throw new BadInputException(file + " is an input and is not overwritten; name another output");
            }
        }
    }

    private static void staged(Path parent, Content<Path> work) throws IOException {
        Path stage = Files.createTempDirectory(parent, ".partial-");
        Thread cleaner = new Thread(() -> discard(stage));
        Runtime.getRuntime().addShutdownHook(cleaner);
        try {
            work.writeTo(stage);
        } finally {
            discard(stage);
            try {
                Runtime.getRuntime().removeShutdownHook(cleaner);
            } catch (IllegalStateException ignored) {
                // The JVM is already stopping, and runs the hook.
            }
        }
    }

    private static void discard(Path stage) {
        try {
            IOUtils.rm(stage);
        } catch (IOException ignored) {
            // A hidden leftover does no harm, and must not mask the outcome of the write.
        }
    }

    private static void reporting(Path output, Content<Path> work) {
        try {
            work.writeTo(output);
        } catch (IOException e) {
            throw IoErrors.cannot("write " + output, e);
        } catch (UncheckedIOException e) {
            throw IoErrors.cannot("write " + output, Objects.requireNonNull(e.getCause()));
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile)
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        }
    }

    /** Follows a symbolic link, so that what it points to is replaced and the link stays. */
    private static Path resolved(Path path) throws IOException {
        return Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize();
    }

    private static Path parent(Path path) {
        return Objects.requireNonNull(path.getParent());
    }
}

package org.analogyindex.store.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.written.WrittenFiles;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;

/**
 * The one way to write output. A file is replaced only if we wrote it and nobody has edited it since, or if forced. An input is never replaced, and nothing goes among an index's files. Output is drafted in a hidden folder on the same
 * disk, synced, and then renamed into place, so after a failure the old output stands. Missing parent folders are made.
 *
 * @param force whether to replace files that are not our own unedited output
 * @param inputs the files that the work reads, and folders whose files it reads
 * @param sourceNames an index's source files, as they were typed in a working directory that is no longer known
 */
public record OutputFiles(boolean force, List<Path> inputs, List<String> sourceNames) {

    public OutputFiles(boolean force) {
        this(force, List.of(), List.of());
    }

    /** Protects these inputs too. */
    public OutputFiles withInputs(Collection<Path> more) {
        return new OutputFiles(
                force, Stream.concat(inputs.stream(), more.stream()).toList(), sourceNames);
    }

    /** Protects the files that an index was built from. */
    public OutputFiles withIndex(IndexStore store) {
        return new OutputFiles(force, inputs, store.manifest().files());
    }

    /** Refuses now, before a long job, what {@link #write} would refuse after it. */
    public void check(Path file) {
        refuseDash(file);
        reporting(file, unused -> checkReplaceable(Files.exists(file) ? file : resolved(file)));
    }

    /** Refuses now what {@link #writeFolder} would refuse only after a long job has written files of these names. */
    public void checkFolder(Path folder, Collection<String> names) {
        refuseDash(folder);
        checkFolderPath(folder.toAbsolutePath());
        names.forEach(name -> check(folder.resolve(name)));
    }

    /** Writes one file of UTF-8 text. */
    public void writeText(Path file, IOConsumer<Writer> content) {
        write(file, out -> {
            try (Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
                content.accept(writer);
            }
        });
    }

    /** Writes one file. */
    public void write(Path file, IOConsumer<OutputStream> content) {
        check(file);
        reporting(
                file,
                unused -> StagingFolder.withDraft(parent(resolved(file)), draft -> {
                    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                        content.accept(out);
                    }
                    IOUtils.fsync(draft, false);
                    check(file); // It may have been edited meanwhile.
                    WrittenFiles.remember(Files.move(draft, resolved(file), ATOMIC_MOVE));
                }));
    }

    /**
     * Writes a folder of files: {@code content} fills an empty folder with ordinary calls. A new folder appears in one
     * step. In a folder that exists, files are replaced one by one once all are complete, and other files stay.
     */
    public void writeFolder(Path folder, IOConsumer<Path> content) {
        checkFolder(folder, List.of());
        reporting(folder, unused -> {
            Path target = resolved(folder);
            boolean exists = Files.exists(target);
            StagingFolder.clearAbandoned(target.resolve(".."));
            StagingFolder.withDraft(exists ? target : parent(target), draft -> {
                content.accept(Files.createDirectory(draft));
                List<Path> names = filesIn(draft);
                for (Path name : names) {
                    checkReplaceable(target.resolve(name));
                    IOUtils.fsync(draft.resolve(name), false);
                }
                if (!exists) {
                    Files.move(draft, target, ATOMIC_MOVE);
                }
                for (Path name : names) {
                    if (exists) {
                        Files.createDirectories(parent(target.resolve(name)));
                        Files.move(draft.resolve(name), target.resolve(name), ATOMIC_MOVE);
                    }
                    WrittenFiles.remember(target.resolve(name));
                }
            });
        });
    }

    /** Whoever names {@code -} means standard output, and would not look for a file of that name. */
    private static void refuseDash(Path output) {
        if (output.toString().equals("-")) {
            throw new BadInputException("this output cannot go to standard output; give it a name in place of -");
        }
    }

    private void checkReplaceable(Path file) throws IOException {
        IndexFolder.refuseInsideAnIndex(file);
        if (!Files.exists(file)) {
            checkFolderPath(parent(file));
            return;
        }
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + " is a folder or a device; name a file for the output");
        }
        for (Path input : inputs) {
            if (Files.exists(input)
                    && (Files.isSameFile(file, input) || file.toRealPath().startsWith(input.toRealPath()))) {
                throw new BadInputException(file + " is an input and is not overwritten; name another output");
            }
        }
        if (WrittenFiles.isUnedited(file)) {
            return; // It is no source of an index either: indexing a file makes it the user's own.
        }
        for (String source : sourceNames) {
            if (mayBe(source, file)) {
                throw new BadInputException(file + " is an input, or has the name of a file that the index was built"
                        + " from, and is not overwritten; name another output");
            }
        }
        if (!force) {
            throw new BadInputException(
                    file + " exists, and was not written by this program or has been edited since",
                    Hint.of("name another output, or replace it with %s", Hint.option("force")));
        }
    }

    /** Any part of a source's name may be the file, since the name of an archive's entry starts with the archive's. */
    private static boolean mayBe(String source, Path file) throws IOException {
        List<String> parts = List.of(source.split("[/\\\\]", -1));
        Path real = file.toRealPath();
        return parts.contains(String.valueOf(file.getFileName()))
                || parts.contains(String.valueOf(real.getFileName()))
                || (new File(source).exists() && Files.isSameFile(Path.of(source), real));
    }

    /** Refuses a folder that cannot be made because it, or a folder above it, is a file. */
    private static void checkFolderPath(Path folder) {
        for (Path path = folder; path != null; path = path.getParent()) {
            if (Files.exists(path) && !Files.isDirectory(path)) {
                throw new BadInputException(path + " is a file; name a folder for the output");
            }
        }
    }

    private static void reporting(Path output, IOConsumer<Path> work) {
        try {
            work.accept(output);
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

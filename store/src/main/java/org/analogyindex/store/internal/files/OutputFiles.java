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
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.store.internal.inputs.InputMarks;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.util.IOConsumer;
import org.apache.lucene.util.IOUtils;

/**
 * The one way to write output. A file is replaced only if we wrote it and nobody has edited it since, or if forced. An
 * input is never replaced, and nothing goes among an index's files. Output is drafted in a hidden folder on the same disk,
 * synced, and then put in place in one step, so after a failure the old output stands. Missing parent folders are made.
 *
 * @param force whether to replace files that are not our own unedited output
 * @param inputs the files that the work reads, and folders whose files it reads
 * @param sources the files that an index was built from
 */
public record OutputFiles(boolean force, List<Path> inputs, InputMarks sources) {

    public OutputFiles(boolean force) {
        this(force, List.of(), InputMarks.NONE);
    }

    /** Protects these inputs too. */
    public OutputFiles withInputs(Collection<Path> more) {
        return new OutputFiles(
                force, Stream.concat(inputs.stream(), more.stream()).toList(), sources);
    }

    /** Protects the files that an index was built from. */
    public OutputFiles withIndex(IndexStore store) {
        return new OutputFiles(force, inputs, new InputMarks(store.manifest().files(), List.of()));
    }

    /** Refuses now, before a long job, what {@link #write} would refuse after it. */
    public void check(Path file) {
        refuseDash(file);
        reporting(file, unused -> {
            Path target = resolved(file);
            checkReplaceable(
                    Files.exists(file) ? file : target, nameOf(target), OutputRecord.read(OutputRecord.beside(target)));
        });
    }

    /**
     * Refuses now, before a long job, what {@link #writeFolder} would refuse after it.
     *
     * @return the names of all that would be replaced or deleted: these, and those of the last output of that kind
     */
    public Set<String> checkFolder(Path folder, String kind, Collection<String> names) {
        refuseDash(folder);
        checkFolderPath(folder.toAbsolutePath());
        Set<String> all = new LinkedHashSet<>(names);
        reporting(folder, unused -> {
            Path place = Files.exists(folder) ? folder : resolved(folder);
            OutputRecord record = OutputRecord.read(place.resolve(OutputRecord.nameFor(kind)));
            all.addAll(record.names());
            for (String name : all) {
                checkReplaceable(place.resolve(name), name, record);
            }
        });
        return all;
    }

    /** Whether a folder holds only a part of that kind of output. That takes a kill, on a disk with no symbolic links. */
    public static boolean isIncomplete(Path folder, String kind) {
        return Files.exists(FolderSwitch.incompleteNote(folder, kind));
    }

    /** Writes one file of UTF-8 text. */
    public void writeText(Path file, IOConsumer<Writer> content) {
        write(file, out -> {
            try (Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8))) {
                content.accept(writer);
            }
        });
    }

    /** Writes one file, and its record beside it. */
    public void write(Path file, IOConsumer<OutputStream> content) {
        check(file);
        reporting(file, unused -> {
            Path target = resolved(file);
            StagingFolder.use(parent(target), nameOf(target), stage -> {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(stage.output()))) {
                    content.accept(out);
                }
                IOUtils.fsync(stage.output(), false);
                check(file); // It may have been edited meanwhile.
                stage.publish(draft -> replaceFile(target, draft));
            });
        });
    }

    /** The record goes first, and vouches for the old file too, so that a kill between the two renames does no harm. */
    private static void replaceFile(Path target, Path draft) throws IOException {
        Path record = OutputRecord.beside(target);
        Set<String> lines = new LinkedHashSet<>(List.of(OutputRecord.line(nameOf(target), draft)));
        if (Files.exists(target) && OutputRecord.read(record).isUnedited(nameOf(target), target)) {
            lines.add(OutputRecord.line(nameOf(target), target));
        }
        OutputRecord.write(OutputRecord.beside(draft), lines);
        Files.move(OutputRecord.beside(draft), record, ATOMIC_MOVE);
        Files.move(draft, target, ATOMIC_MOVE);
    }

    /**
     * Writes a folder of files in one step: {@code content} fills an empty folder with ordinary calls. Nothing is left of
     * the last output of that kind in the folder, and all other files stay.
     *
     * @param kind a word for the output, such as "dataset"
     * @param names the files that such output may have. Any that it lacks this time is deleted.
     */
    public void writeFolder(Path folder, String kind, Collection<String> names, IOConsumer<Path> content) {
        checkFolder(folder, kind, names);
        reporting(folder, unused -> {
            Path target = resolved(folder);
            boolean exists = Files.exists(target);
            String record = OutputRecord.nameFor(kind);
            StagingFolder.clearAbandoned(target.resolve(".."));
            StagingFolder.use(exists ? target : parent(target), exists ? record : nameOf(target), stage -> {
                content.accept(Files.createDirectory(stage.output()));
                Set<String> own = new LinkedHashSet<>(names);
                own.addAll(seal(stage.output(), record));
                Set<String> replaced = checkFolder(folder, kind, own); // They may have been edited meanwhile.
                stage.publish(draft -> {
                    if (exists) {
                        new FolderSwitch(target, kind, () -> {}).replace(replaced, draft);
                    } else {
                        Files.move(draft, target, ATOMIC_MOVE);
                    }
                });
            });
        });
    }

    /** Syncs the files of a draft, adds their record, and returns their names. */
    static List<String> seal(Path draft, String record) throws IOException {
        List<String> names = FolderSwitch.namesIn(draft);
        List<String> lines = new ArrayList<>();
        for (String name : names) {
            lines.add(OutputRecord.line(name, draft.resolve(name)));
            IOUtils.fsync(draft.resolve(name), false);
        }
        OutputRecord.write(draft.resolve(record), lines);
        return names;
    }

    /** Whoever names {@code -} means standard output, and would not look for a file of that name. */
    private static void refuseDash(Path output) {
        if (output.toString().equals("-")) {
            throw new BadInputException("this output cannot go to standard output; give it a name in place of -");
        }
    }

    private void checkReplaceable(Path file, String name, OutputRecord record) throws IOException {
        IndexFolder.refuseInsideAnIndex(file);
        if (!Files.exists(file)) {
            checkFolderPath(parent(file));
            return;
        }
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(file + " is a folder or a device; name a file for the output");
        }
        if (isInput(file)) {
            throw new BadInputException(file + " is an input and is not overwritten; name another output");
        }
        if (record.isUnedited(name, file)) {
            return;
        }
        if (sources.mayInclude(file)) {
            throw new BadInputException(file + " is an input, or has the name of a file that the index was built"
                    + " from, and is not overwritten; name another output, or run this where the index was built");
        }
        if (!force) {
            throw new BadInputException(
                    file + " exists, and was not written by this program or has been edited since",
                    Hint.of("name another output, or replace it with %s", Hint.option("force")));
        }
    }

    private boolean isInput(Path file) throws IOException {
        for (Path input : inputs) {
            if (Files.exists(input)
                    && (Files.isSameFile(file, input) || file.toRealPath().startsWith(input.toRealPath()))) {
                return true;
            }
        }
        return sources.includes(file);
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

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }

    /** Follows a symbolic link, so that what it points to is replaced and the link stays. */
    private static Path resolved(Path path) throws IOException {
        return Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize();
    }

    private static Path parent(Path path) {
        return Objects.requireNonNull(path.getParent());
    }
}

package org.analogyindex.store.internal.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.lucene.util.IOUtils;

/**
 * Replaces many files of a folder in one step, and touches nothing else there. The folder itself cannot be swapped for
 * another: that takes two renames, and it may be a working directory, a mount point, or full of a user's files. So:
 *
 * <ol>
 *   <li>A hidden folder gets the {@code old} files, the {@code new} ones, and a link {@code current} to the old.
 *   <li>Each file becomes a link through {@code current}, and so reads as before.
 *   <li>One rename turns {@code current} to the new files.
 *   <li>Each link is replaced by the file that it leads to.
 * </ol>
 *
 * <p>Wherever the process is killed, the names read as all old or all new, and the next run does the last step first.
 * Where there are no symbolic links, as on Windows, the old files all go before the new ones come, and a note in the
 * folder says meanwhile that it is incomplete.
 */
class FolderSwitch {
    private final Path folder;
    private final String record;
    private final Path incomplete;
    private final Path hidden;
    private final Path oldFiles;
    private final Path newFiles;
    private final Path current;
    private final Runnable afterEachStep;

    /**
     * Prepares to replace one kind of output.
     *
     * @param folder a real path
     * @param afterEachStep lets a test see each state that a kill could leave
     */
    FolderSwitch(Path folder, String kind, Runnable afterEachStep) {
        this.folder = folder;
        this.afterEachStep = afterEachStep;
        record = OutputRecord.nameFor(kind);
        incomplete = incompleteNote(folder, kind);
        hidden = folder.resolve(record + "-switch");
        oldFiles = hidden.resolve("old");
        newFiles = hidden.resolve("new");
        current = hidden.resolve("current");
    }

    static Path incompleteNote(Path folder, String kind) {
        return folder.resolve("INCOMPLETE-" + kind + ".txt");
    }

    /** The names of all files under a folder, in order, with a slash between their parts on any system. */
    static List<String> namesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
            String separator = folder.getFileSystem().getSeparator();
            return paths.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace(separator, "/"))
                    .sorted()
                    .toList();
        }
    }

    /** Gives each of the names, and the record, its file from the draft. One that the draft lacks is deleted. */
    void replace(Collection<String> names, Path draft) throws IOException {
        settle();
        try {
            Files.createDirectory(hidden);
            move(draft, newFiles);
            if (tryFirstLink()) {
                switchByLinks(Stream.concat(names.stream(), Stream.of(record)).toList());
            } else {
                replaceOneByOne(names);
            }
            Files.deleteIfExists(incomplete);
        } finally {
            settle();
        }
    }

    /** Links {@code current} to the old files, or returns false if this disk has no symbolic links. */
    boolean tryFirstLink() {
        try {
            Files.createSymbolicLink(current, hidden.relativize(oldFiles));
            return true;
        } catch (IOException | UnsupportedOperationException none) {
            return false;
        }
    }

    private void switchByLinks(List<String> names) throws IOException {
        for (String name : names) {
            Path file = folder.resolve(name);
            if (Files.exists(file)) {
                keep(file.toRealPath(), withParents(oldFiles.resolve(name)));
            }
            if (Files.exists(file) || Files.exists(newFiles.resolve(name))) {
                link(withParents(file), current.resolve(name));
            }
        }
        link(current, newFiles);
    }

    /** The record changes while there are no files, so it always describes those that are there. */
    private void replaceOneByOne(Collection<String> names) throws IOException {
        Files.writeString(incomplete, "A run was stopped while it replaced the files here. Run it again.\n");
        for (String name : names) {
            Path file = folder.resolve(name);
            if (Files.exists(file)) {
                move(file, withParents(oldFiles.resolve(name)));
            }
        }
        delete(folder.resolve(record));
        move(newFiles.resolve(record), folder.resolve(record));
        for (String name : namesIn(newFiles)) {
            move(newFiles.resolve(name), withParents(folder.resolve(name)));
        }
    }

    /** Turns the links of this run, or of a killed one, back into plain files. What they read as does not change. */
    private void settle() throws IOException {
        for (Path side : List.of(oldFiles, newFiles)) {
            for (String name : namesIn(side)) {
                Path file = folder.resolve(name);
                Path source = current.resolve(name);
                if (Files.isSymbolicLink(file) && Files.readSymbolicLink(file).equals(route(file, source))) {
                    if (Files.exists(source)) {
                        move(source, file);
                    } else {
                        delete(file);
                    }
                }
                deleteEmptyParents(file);
            }
        }
        if (Files.exists(hidden, NOFOLLOW_LINKS)) {
            IOUtils.rm(hidden);
        }
    }

    private static void keep(Path file, Path copy) throws IOException {
        try {
            Files.createLink(copy, file);
        } catch (IOException | UnsupportedOperationException noHardLinks) {
            Files.copy(file, copy, COPY_ATTRIBUTES);
        }
    }

    private void link(Path from, Path to) throws IOException {
        move(Files.createSymbolicLink(hidden.resolve("link"), route(from, to)), from);
    }

    /** Links are relative, so that the folder may be moved even after a kill. */
    private static Path route(Path from, Path to) throws IOException {
        return parent(from).toRealPath().relativize(to);
    }

    private void move(Path from, Path to) throws IOException {
        Files.move(from, to, ATOMIC_MOVE);
        afterEachStep.run();
    }

    private void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
        afterEachStep.run();
    }

    /** This stops at the output's own folder, which still holds the hidden one. */
    private static void deleteEmptyParents(Path file) throws IOException {
        for (Path path = parent(file); Files.isDirectory(path, NOFOLLOW_LINKS) && isEmpty(path); path = parent(path)) {
            Files.delete(path);
        }
    }

    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }

    private static Path withParents(Path file) throws IOException {
        if (!Files.isDirectory(parent(file))) {
            Files.createDirectories(parent(file));
        }
        return file;
    }

    private static Path parent(Path path) {
        return Objects.requireNonNull(path.getParent());
    }
}

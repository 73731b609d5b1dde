package org.analogyindex.store.internal.inputs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.analogyindex.core.internal.formal.Signature;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the files of a corpus from any working directory. One mark stands for a file's real path, and survives an
 * edit. Another stands for its name, size and time, and survives a move. Marks are hashes, so an index that is passed on
 * does not show its maker's folders.
 *
 * @param names the files as they were typed
 * @param marks what {@link #of} gave at the build; an index of format 1 or 2 has none
 */
public record InputMarks(List<String> names, List<String> marks) {
    public static final InputMarks NONE = new InputMarks(List.of(), List.of());

    /** The marks of files that have just been read, together with those of the index that they are added to. */
    public static List<String> of(List<String> names, List<String> earlier) {
        Set<String> marks = new TreeSet<>(earlier);
        for (String name : names) {
            marks.add(typed(name));
            try {
                Path file = onDisk(name);
                marks.addAll(file == null ? List.of() : marksOf(file));
            } catch (IOException | InvalidPathException ignored) {
                // It is no local file, or is gone, so no output can replace it.
            }
        }
        return List.copyOf(marks);
    }

    /** Whether this existing file is one of them. */
    public boolean includes(Path file) throws IOException {
        for (String name : unmarked()) {
            Path source = onDisk(name);
            if (source != null && Files.isSameFile(source, file)) {
                return true;
            }
        }
        return !Collections.disjoint(marks, marksOf(file));
    }

    /** Whether it has the name of one that has no marks and is not found from here, so that nobody can tell. */
    public boolean mayInclude(Path file) throws IOException {
        List<String> own =
                List.of(file.toFile().getName(), file.toRealPath().toFile().getName());
        return unmarked().stream()
                .filter(name -> onDisk(name) == null)
                .anyMatch(name -> !Collections.disjoint(own, List.of(name.split("[/\\\\]", -1))));
    }

    private List<String> unmarked() {
        Set<String> known = Set.copyOf(marks);
        return names.stream().filter(name -> !known.contains(typed(name))).toList();
    }

    /** The file that a name leads to. For a name such as {@code a.zip/en.txt}, that is the archive. */
    private static @Nullable Path onDisk(String name) {
        for (File file = new File(name); file != null; file = file.getParentFile()) {
            if (file.isFile()) {
                return file.toPath();
            }
        }
        return null;
    }

    private static List<String> marksOf(Path file) throws IOException {
        Path real = file.toRealPath();
        long time = Files.getLastModifiedTime(real).toMillis();
        return List.of(hash("at " + real), hash("like " + real.getFileName() + " " + Files.size(real) + " " + time));
    }

    private static String typed(String name) {
        return hash("typed " + name);
    }

    private static String hash(String text) {
        return Long.toHexString(Signature.FULL.weight(text));
    }
}

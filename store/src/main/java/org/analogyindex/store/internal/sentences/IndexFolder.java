package org.analogyindex.store.internal.sentences;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.store.internal.commit.CommitReader;
import org.analogyindex.store.internal.commit.StoredName;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;

/**
 * The folder of an index. Lucene deletes any file whose name looks like one of its own, so it is only ever given a
 * subfolder, and only of a folder that carries our marker.
 */
public record IndexFolder(Path path) {
    private static final String MARKER = "ANALOGY-INDEX.txt";
    private static final String SENTENCES = "sentences";
    public static final String VECTORS = "vectors";

    /** Refuses a path that is, or would be, among the files of any index. Lucene might delete it, or take it for its own. */
    public static void refuseInsideAnIndex(Path output) throws IOException {
        Path given = output.toAbsolutePath();
        Path existing = given;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        Path real = existing.toRealPath().resolve(existing.relativize(given)).normalize();
        for (Path folder = real.getParent(); folder != null; folder = folder.getParent()) {
            if (new IndexFolder(folder).isOurs()
                    && Stream.of(SENTENCES, VECTORS, MARKER)
                            .map(folder::resolve)
                            .anyMatch(real::startsWith)) {
                throw new BadInputException(
                        output + " would be among the files of the index " + folder + "; name another place");
            }
        }
    }

    /** Whether a build has been committed here. */
    public boolean holdsIndex() throws IOException {
        if (!isOurs() || !Files.isDirectory(path.resolve(SENTENCES))) {
            return false;
        }
        try (Directory directory = sentences()) {
            return DirectoryReader.indexExists(directory);
        }
    }

    /**
     * Opens the Lucene directory of a committed index.
     *
     * @throws BadInputException if there is none
     */
    public Directory openForReading() throws IOException {
        if (!holdsIndex()) {
            String fault = !Files.exists(path)
                    ? "there is no index at " + path
                    : isOurs() ? "no build of " + path + " has finished" : path + " is not an analogy index";
            throw new BadInputException("index", fault, Hint.of("build one with %s", Hint.operation("index")));
        }
        return sentences();
    }

    /** The {@link IndexStore#commitId} of the newest commit. */
    public String newestCommitId() throws IOException {
        try (Directory directory = openForReading()) {
            return CommitReader.newestId(directory, StoredName.ofIndex(path.toString()));
        }
    }

    /** The manifest of the newest commit, as it was written: an old format is not converted. */
    public Manifest manifest() throws IOException {
        try (CommitReader commit =
                CommitReader.open(openForReading(), StoredName.ofIndex(path.toString()), opened -> opened)) {
            return Manifest.read(commit);
        }
    }

    /**
     * Opens the Lucene directory for a build, first claiming the folder if it is new or empty.
     *
     * @throws BadInputException if the folder holds something other than an index
     */
    public Directory openForWriting() throws IOException {
        if (!isOurs()) {
            refuseInsideAnIndex(path);
            if (Files.exists(path) && !isEmptyFolder()) {
                throw new BadInputException(
                        "index",
                        path + " is not an analogy index, and is not an empty folder",
                        Hint.of("name a new one with %s", Hint.option("index")));
            }
            Files.createDirectories(Files.isDirectory(path) ? path.toRealPath() : path);
            Files.writeString(
                    path.resolve(MARKER),
                    "This folder is an index of Analogy Index. Keep no files of your own in its subfolders.\n");
        }
        return sentences();
    }

    private Directory sentences() throws IOException {
        return FSDirectory.open(path.resolve(SENTENCES));
    }

    private boolean isOurs() {
        return Files.exists(path.resolve(MARKER));
    }

    private boolean isEmptyFolder() throws IOException {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (Stream<Path> files = Files.list(path)) {
            return files.findAny().isEmpty();
        }
    }
}

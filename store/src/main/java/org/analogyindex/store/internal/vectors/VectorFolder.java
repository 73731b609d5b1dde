package org.analogyindex.store.internal.vectors;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.store.internal.commit.CommitReader;
import org.analogyindex.store.internal.commit.StoredName;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;

/** The subfolder of an index that holds its vector sets. A set's name is never a path. */
public final class VectorFolder {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");

    private final Path path;

    /** The vector sets of the index in a folder, whatever the state of its sentences. */
    public VectorFolder(Path index) {
        path = index.resolve(IndexFolder.VECTORS);
    }

    /**
     * The vector sets of an open index.
     *
     * @throws BadInputException if the index is not in a folder
     */
    public VectorFolder(IndexStore store) {
        Path sentences = store.folder();
        if (sentences == null) {
            throw new BadInputException("only an index in a folder can have vectors");
        }
        path = sentences.resolveSibling(IndexFolder.VECTORS);
    }

    /** The names of the committed sets, in order. */
    public List<String> names() throws IOException {
        List<String> names = new ArrayList<>();
        if (Files.isDirectory(path)) {
            try (Stream<Path> children = Files.list(path)) {
                for (Path child : children.sorted().toList()) {
                    String name = String.valueOf(child.getFileName());
                    if (NAME.matcher(name).matches() && holds(name)) {
                        names.add(name);
                    }
                }
            }
        }
        return names;
    }

    /**
     * Opens a set, and verifies its checksums.
     *
     * @throws BadInputException if there is none of that name
     */
    public VectorSet open(String name) throws IOException {
        require(name);
        return open(name, commit -> new VectorSet(commit, name));
    }

    private <T> T open(String name, IOFunction<CommitReader, T> owner) throws IOException {
        return CommitReader.open(FSDirectory.open(folderOf(name)), StoredName.ofVectors(name), owner);
    }

    /** The encoder that made a set, read without checking the set. It is unknown if there is no such set. */
    public TextEncoder.Identity madeBy(String name) throws IOException {
        if (!holds(name)) {
            return TextEncoder.Identity.UNKNOWN;
        }
        try (CommitReader commit = open(name, opened -> opened)) {
            return VectorSet.madeBy(commit);
        }
    }

    /** What to tell the user once the present set of that name is replaced; or nothing, if there is none. */
    public Optional<String> replacementNote(String name) throws IOException {
        if (!holds(name)) {
            return Optional.empty();
        }
        String held;
        try (CommitReader commit = open(name, opened -> opened)) {
            TextEncoder.Identity maker = VectorSet.madeBy(commit);
            held = "held " + NumberText.count(commit.lucene().maxDoc(), "vector")
                    + (maker.isKnown() ? " from the model " + maker.model() : " that were imported");
        } catch (AnalogyException e) {
            held = "could not be read";
        }
        return Optional.of("Replaced the set " + name + ", which " + held + ".");
    }

    /** Throws {@link BadInputException} unless there is a set of that name. */
    public void require(String name) throws IOException {
        if (!holds(name)) {
            List<String> names = names();
            String choices = names.isEmpty() ? "" : "choose from " + String.join(", ", names) + ", or ";
            throw new BadInputException(
                    "vectors",
                    "this index has no vectors named " + name,
                    Hint.of(
                            "%sadd them with %s, or with %s in place of FILE",
                            choices, Hint.operation("vectors add " + name + " FILE"), Hint.option("model")));
        }
    }

    /** Starts to write a set, which replaces any of that name once it is committed. */
    public VectorDraft replace(String name) throws IOException {
        return new VectorDraft(FSDirectory.open(folderOf(name)), name);
    }

    /** Deletes a set, unless another run is writing it. Its commit goes first, so a crash leaves no half of a set. */
    public void remove(String name) throws IOException {
        require(name);
        try (VectorDraft draft = replace(name)) {
            draft.deleteCommits();
        }
        IOUtils.rm(folderOf(name));
    }

    private boolean holds(String name) throws IOException {
        if (!Files.isDirectory(folderOf(name))) {
            return false;
        }
        try (Directory directory = FSDirectory.open(folderOf(name))) {
            return DirectoryReader.indexExists(directory);
        }
    }

    private Path folderOf(String name) {
        if (!NAME.matcher(name).matches()) {
            throw new BadInputException(
                    "vectors",
                    "'" + name + "' is no name for vectors",
                    Hint.of(
                            "use up to 64 letters, digits, dots, hyphens and underscores, starting with a letter or a digit"));
        }
        return path.resolve(name);
    }
}

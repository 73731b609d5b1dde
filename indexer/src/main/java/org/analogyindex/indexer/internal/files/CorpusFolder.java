package org.analogyindex.indexer.internal.files;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.store.internal.sentences.IndexFolder;

/** Lists the corpus files of a folder and of the folders in it. Links are followed, as a download cache is made of them. */
public final class CorpusFolder extends SimpleFileVisitor<Path> {
    private final Path folder;
    private final List<String> files = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();

    private CorpusFolder(Path folder) {
        this.folder = folder;
    }

    /** The files of the folder of that name, in the order of their names; or else just that name. */
    public static List<String> files(String name, Progress progress) {
        try {
            if (name.equals("-") || name.isEmpty() || !Files.isDirectory(Path.of(name))) {
                return List.of(name);
            }
            CorpusFolder found = new CorpusFolder(Path.of(name));
            Files.walkFileTree(found.folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, found);
            if (found.files.isEmpty()) {
                throw new BadInputException(name + " is a folder with no corpus file");
            }
            if (!found.passedOver.isEmpty()) {
                progress.note(name + ": passed over "
                        + MessageExcerpts.list(
                                found.passedOver.stream().sorted().toList()));
            }
            return found.files.stream().sorted().toList();
        } catch (InvalidPathException e) {
            return List.of(name); // Opening it gives the error.
        } catch (IOException e) {
            throw IoErrors.cannot("read " + name, e);
        }
    }

    @Override
    public FileVisitResult preVisitDirectory(Path path, BasicFileAttributes attributes) throws IOException {
        if (new IndexFolder(path).holdsIndex()
                || (!path.equals(folder) && FileNames.isSideFile(relative(path) + "/x"))) {
            passedOver.add(relative(path));
            return FileVisitResult.SKIP_SUBTREE;
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
        if (attributes.isOther() || FileNames.isSideFile(path.getFileName().toString())) {
            passedOver.add(relative(path));
        } else {
            files.add(path.toString());
        }
        return FileVisitResult.CONTINUE;
    }

    private String relative(Path path) {
        return folder.relativize(path).toString().replace('\\', '/');
    }
}

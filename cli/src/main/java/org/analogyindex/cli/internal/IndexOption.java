package org.analogyindex.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option {@code -i}, and the default index that stands in for it. */
public final class IndexOption {
    /** The default index, under the working directory. */
    private static final Path DEFAULT = Path.of("index-data", "default");

    @Option(
            names = {"-i", "--index"},
            paramLabel = "DIR",
            description = "The index's folder (default: index-data/default).")
    private @Nullable Path folder;

    public boolean isGiven() {
        return folder != null;
    }

    public Path folder() {
        return folder == null ? DEFAULT : folder;
    }

    /** The option as it would be typed again, with a space before it, or nothing for the default index. */
    public String asArguments() {
        return folder == null ? "" : " -i " + ResultText.shellWord(folder.toString());
    }

    /** Opens the index. */
    public StoredIndex open(Terminal terminal) throws IOException {
        return StoredIndex.open(folder == null ? defaultIndex(terminal) : folder);
    }

    /** The default index's folder. If it has no index yet, the sample corpus is indexed there, and the user is told. */
    public static Path defaultIndex(Terminal terminal) throws IOException {
        Path sample = Path.of(System.getProperty("analogy.home", ""), "index-data", "sample", "en.txt");
        if (!new IndexFolder(DEFAULT).holdsIndex() && Files.exists(sample)) {
            terminal.note("There is no default index, so the sample corpus is being indexed into " + DEFAULT
                    + ". To use your own, run 'analogy index FILE'.");
            new IndexBuilder(BuildOptions.DEFAULT).build(sample, DEFAULT);
        }
        return DEFAULT;
    }
}

package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.form.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Stores an encoder's sentence vectors under a name, or lists the stored sets.",
        customSynopsis = {
            "analogy vectors add NAME FILE [--keys FILE] [OPTIONS]",
            "   or: analogy vectors list [OPTIONS]"
        },
        footer = "  analogy vectors add minilm vectors.npy --keys sentences.txt")
final class VectorsCommand implements Callable<Integer> {
    enum Action {
        ADD,
        LIST
    }

    private static final Table<VectorSummary> TABLE = new Table<>(
            List.of("name", "dimension", "rows", "covered", "sentences"),
            set -> List.of(Stream.of(set.name(), set.dimension(), set.rows(), set.covered(), set.sentences())
                    .map(Object::toString)
                    .toList()));

    private final Terminal terminal;

    @Parameters(index = "0", arity = "0..1", paramLabel = "ACTION", description = "add, or list (the default).")
    private Action action = Action.LIST;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "The set to add or replace.")
    private @Nullable String name;

    @Parameters(
            index = "2",
            arity = "0..1",
            paramLabel = "FILE",
            description = ".npy, word2vec text or binary, or JSON Lines, with up to 8,192 dimensions.")
    private @Nullable String file;

    @Option(
            names = "--keys",
            paramLabel = "FILE",
            description = "The sentence of each row, one a line (default: the file's own keys, or else the order of"
                    + " 'export sentences').")
    private @Nullable String keys;

    @Option(names = "--skip-zero", description = "Leaves out rows that are all zero, rather than refusing the file.")
    private boolean skipZero;

    @Option(names = "--encoding", paramLabel = "E", description = "The encoding of the keys (default: UTF-8).")
    private Charset encoding = UTF_8;

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    VectorsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (action == Action.ADD ? file == null : name != null) {
            throw new BadInputException("give either 'vectors add NAME FILE' or 'vectors list'");
        }
        if (action == Action.LIST && (keys != null || skipZero)) {
            throw new BadInputException("--keys and --skip-zero belong to 'vectors add NAME FILE'");
        }
        try (AnalogyIndex opened = index.open(terminal)) {
            if (name != null && file != null) {
                try (ProgressLine progress = new ProgressLine(terminal)) {
                    new VectorImport(file, keys, encoding, skipZero).addTo(index.folder(), name, progress);
                }
                format.print(terminal, TABLE, opened.embeddings().summary(name), VectorsCommand::text);
                return Exit.DONE;
            }
            List<String> names = opened.embeddings().names();
            if (names.isEmpty()) {
                terminal.note("This index has no vectors. Add some with 'analogy vectors add NAME FILE"
                        + index.asArguments() + "'.");
            }
            format.open(terminal, TABLE, true, VectorsCommand::text)
                    .writeAll(names.stream().map(opened.embeddings()::summary).iterator());
            return Exit.DONE;
        }
    }

    /** A set's size and coverage, and the first sentences that it lacks. */
    static String text(VectorSummary set) {
        StringBuilder text =
                new StringBuilder(set.name() + ": " + ResultText.count(set.rows(), "vector", "vectors") + " of "
                        + ResultText.count(set.dimension(), "dimension", "dimensions") + ", covering "
                        + ResultText.number(set.covered())
                        + " of " + ResultText.count(set.sentences(), "sentence", "sentences") + ".");
        set.missing().forEach(sentence -> text.append("\n  No vector: ").append(Terminal.plain(sentence)));
        int unnamed = set.sentences() - set.covered() - set.missing().size();
        return unnamed == 0 ? text.toString() : text + "\n  and " + ResultText.number(unnamed) + " more.";
    }
}

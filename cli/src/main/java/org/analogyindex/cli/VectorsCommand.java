package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.analogyindex.cli.internal.EncodingOptions;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.indexer.internal.vectors.KeyFile;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.searcher.embedding.Embeddings;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Encodes the index, or stores a file of vectors, as a named set; or lists or removes sets.",
        customSynopsis = {
            "analogy vectors add NAME --model minilm|DIR [OPTIONS]",
            "   or: analogy vectors add NAME --endpoint URL --model M [OPTIONS]",
            "   or: analogy vectors add NAME FILE [--keys FILE] [OPTIONS]",
            "   or: analogy vectors list [OPTIONS]",
            "   or: analogy vectors remove NAME [OPTIONS]"
        },
        footer = {
            "  analogy vectors add minilm --model minilm",
            "  analogy vectors add mine vectors.npy --keys sentences.txt"
        })
final class VectorsCommand extends Subcommand {
    enum Action {
        ADD,
        LIST,
        REMOVE
    }

    /** A set, and the model, endpoint and prompt that made it. Each is null if there is none. */
    record ListedSet(
            @JsonUnwrapped VectorSummary set,
            @Nullable String model,
            @Nullable String endpoint,
            @Nullable String prompt) {
        static ListedSet of(Embeddings sets, String name) {
            TextEncoder.Identity maker = sets.madeBy(name);
            return new ListedSet(
                    sets.summary(name),
                    maker.isKnown() ? maker.model() : null,
                    maker.endpoint().isEmpty() ? null : maker.endpoint(),
                    maker.prompt().orElse(null));
        }

        List<List<String>> rows() {
            return List.of(Table.row(
                    set.name(), set.dimension(), set.rows(), set.covered(), set.sentences(), model, endpoint, prompt));
        }

        String text() {
            return VectorsCommand.text(set)
                    + (model == null
                            ? ""
                            : "\n  Model: " + Terminal.plain(model + (endpoint == null ? "" : " at " + endpoint)))
                    + (prompt == null ? "" : "\n  Prompt: \"" + Terminal.visible(prompt) + "\"");
        }
    }

    private static final Table<ListedSet> TABLE = new Table<>(
            List.of("name", "dimension", "rows", "covered", "sentences", "model", "endpoint", "prompt"),
            5,
            ListedSet::rows);

    private static final Table<Map<String, String>> REMOVED =
            new Table<>(List.of("removed"), reply -> List.of(List.copyOf(reply.values())));

    @Parameters(index = "0", arity = "0..1", paramLabel = "ACTION", description = "add, remove, or list (the default).")
    private Action action = Action.LIST;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NAME", description = "The set to add, replace or remove.")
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
                    + " 'export sentences'). With a model: more sentences to encode.")
    private @Nullable String keys;

    @Option(names = "--skip-zero", description = "Leaves out rows that are all zero, rather than refusing the file.")
    private boolean skipZero;

    @Option(names = "--encoding", paramLabel = "E", description = "The encoding of the keys (default: UTF-8).")
    private Charset encoding = UTF_8;

    @Mixin
    private final EncodingOptions encoder = new EncodingOptions();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    public Integer call() throws IOException {
        checkUsage();
        try (StoredIndex opened = index.open(terminal)) {
            if (name != null && action == Action.REMOVE) {
                new VectorFolder(index.folder()).remove(name);
                format.print(terminal, REMOVED, Map.of("removed", name), unused -> "Removed the set " + name + ".");
                return Exit.DONE;
            }
            Embeddings sets = opened.embeddings();
            if (name != null) {
                try (ProgressLine progress = new ProgressLine(terminal)) {
                    if (file == null) {
                        encode(name, sets, progress);
                    } else {
                        new VectorImport(file, keys, encoding, skipZero).addTo(index.folder(), name, progress);
                    }
                }
                format.print(terminal, TABLE, ListedSet.of(sets, name), ListedSet::text);
                return Exit.DONE;
            }
            List<String> names = sets.names();
            if (names.isEmpty()) {
                terminal.note("This index has no vectors. Add some with 'analogy vectors add minilm --model minilm"
                        + index.asArguments() + "', or from a file.");
            }
            format.open(terminal, TABLE, true, ListedSet::text)
                    .writeAll(names.stream().map(set -> ListedSet.of(sets, set)).iterator());
            return Exit.DONE;
        }
    }

    private void checkUsage() {
        if ((action == Action.LIST) != (name == null) || (action == Action.REMOVE && file != null)) {
            throw new BadInputException(
                    "give 'vectors add NAME --model M', 'vectors add NAME FILE', 'vectors remove NAME' or 'vectors list'");
        }
        if (action != Action.ADD && (keys != null || skipZero || encoder.isGiven())) {
            throw new BadInputException(
                    "--keys, --skip-zero, --model, --prompt and --endpoint belong to 'vectors add NAME'");
        }
        if (file == null ? skipZero : encoder.isGiven()) {
            throw new BadInputException("give either a FILE, with or without --skip-zero, or a model to run");
        }
    }

    private void encode(String set, Embeddings sets, ProgressLine progress) {
        List<String> others = keys == null ? List.of() : KeyFile.read(keys, encoding, progress);
        int count = encoder.run(
                set,
                () -> sets.names().contains(set) ? sets.madeBy(set) : TextEncoder.Identity.UNKNOWN,
                model -> new EncodedVectors(model, others).addTo(index.folder(), set, progress));
        progress.note("Encoded " + NumberText.count(count, "new sentence") + ".");
    }

    /** A set's size and coverage, and the first sentences that it lacks. */
    static String text(VectorSummary set) {
        StringBuilder text = new StringBuilder(set.name() + ": " + NumberText.count(set.rows(), "vector") + " of "
                + NumberText.count(set.dimension(), "dimension") + ", covering "
                + NumberText.count(set.covered())
                + " of " + NumberText.count(set.sentences(), "sentence") + ".");
        set.missing().forEach(sentence -> text.append("\n  No vector: ").append(Terminal.plain(sentence)));
        int unnamed = set.sentences() - set.covered() - set.missing().size();
        return unnamed == 0 ? text.toString() : text + "\n  and " + NumberText.count(unnamed) + " more.";
    }
}

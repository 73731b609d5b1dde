package org.analogyindex.cli.embedding;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.research.dataset.DatasetOptions;
import org.analogyindex.research.dataset.DatasetSummary;
import org.analogyindex.research.dataset.DatasetWriter;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.internal.StoredIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code dataset}. */
@Command(
        description = "Writes the analogies as a benchmark for encoders, with splits that share no sentence.",
        footer = "  analogy dataset -o benchmark")
public final class DatasetCommand implements Callable<Integer> {
    private static final Table<DatasetSummary> TABLE = new Table<>(
            List.of("split", "sentences", "analogies", "kept", "clusters", "questions", "choices"),
            summary -> rows(summary, Long::toString));

    private final Terminal terminal;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write.")
    private Path folder = Path.of("");

    @Option(
            names = "--per-cluster",
            paramLabel = "N",
            description = "The most analogies to keep from one cluster in each split (default: ${DEFAULT-VALUE}).")
    private int perCluster = DatasetOptions.DEFAULT.perCluster();

    @Option(
            names = "--held-out",
            paramLabel = "SHARE",
            description = "The share of sentences that dev and test each get (default: ${DEFAULT-VALUE}).")
    private double heldOut = DatasetOptions.DEFAULT.heldOut();

    @Option(names = "--seed", paramLabel = "N", description = "The seed of every choice (default: ${DEFAULT-VALUE}).")
    private long seed = DatasetOptions.DEFAULT.seed();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    public DatasetCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        DatasetOptions options = new DatasetOptions(perCluster, heldOut, seed);
        DatasetSummary summary;
        try (AnalogyIndex opened = index.open(terminal);
                ProgressLine progress = new ProgressLine(terminal)) {
            String mask = opened.statistics().settings().mask();
            if (mask != null) {
                terminal.note(ResultText.underMask(mask));
            }
            summary = DatasetWriter.write(StoredIndex.of(opened).store(), options, folder, progress);
        }
        format.print(terminal, TABLE, summary, this::text);
        if (heldOut > 0 && summary.splits().stream().anyMatch(part -> part.questions() == 0)) {
            terminal.note("A split has no questions: index more sentences, or change --held-out.");
        }
        return Exit.DONE;
    }

    private String text(DatasetSummary summary) {
        String sentences = ResultText.shellWord(folder.resolve("sentences.txt").toString());
        List<String> header =
                List.of("Split", "Sentences", "Analogies", "After the cap", "Clusters", "Questions", "With choices");
        return TextColumns.aligned(
                        new org.analogyindex.cli.report.ReportTable(header, 1, rows(summary, ResultText::number)))
                + String.format(
                        Locale.ROOT,
                        "\nDropped so that no sentence is in two splits: %,d of %s (%.1f%%).",
                        summary.dropped(),
                        ResultText.count(summary.analogies(), "analogy", "analogies"),
                        100.0 * summary.dropped() / summary.analogies())
                + "\nEncode the " + ResultText.number(summary.sentences()) + " lines of " + sentences + ", of which "
                + ResultText.number(summary.reorderings()) + " are reorderings that serve as distractors."
                + "\nNext: analogy vectors add NAME vectors.npy --keys " + sentences + index.asArguments();
    }

    private static List<List<String>> rows(DatasetSummary summary, LongFunction<String> figure) {
        return summary.splits().stream()
                .map(p -> Stream.concat(
                                Stream.of(p.split().toString()),
                                LongStream.of(
                                                p.sentences(),
                                                p.analogies(),
                                                p.kept(),
                                                p.clusters(),
                                                p.questions(),
                                                p.choices())
                                        .mapToObj(figure))
                        .toList())
                .toList();
    }
}

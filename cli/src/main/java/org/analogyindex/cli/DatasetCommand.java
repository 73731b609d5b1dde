package org.analogyindex.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ForceOption;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.internal.TextColumns;
import org.analogyindex.research.dataset.DatasetOptions;
import org.analogyindex.research.dataset.DatasetSummary;
import org.analogyindex.research.dataset.DatasetWriter;
import org.analogyindex.research.internal.report.DatasetTables;
import org.analogyindex.searcher.AnalogyIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Writes the analogies as a benchmark for encoders, with splits that share no sentence.",
        footer = "  analogy dataset -o benchmark")
final class DatasetCommand implements Callable<Integer> {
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
    private final ForceOption force = new ForceOption();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    DatasetCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        DatasetOptions options = new DatasetOptions(perCluster, heldOut, seed, force.given());
        DatasetSummary summary;
        try (AnalogyIndex opened = index.open(terminal);
                ProgressLine progress = new ProgressLine(terminal)) {
            String mask = opened.statistics().settings().mask();
            if (mask != null) {
                terminal.note(ResultText.underMask(mask));
            }
            summary = DatasetWriter.write(opened, options, folder, progress);
        }
        format.print(terminal, DatasetTables.FOR_PROGRAMS, summary, this::text);
        if (heldOut > 0 && summary.splits().stream().anyMatch(part -> part.questions() == 0)) {
            terminal.note("A split has no questions: index more sentences, or change --held-out.");
        }
        return Exit.DONE;
    }

    private String text(DatasetSummary summary) {
        String sentences = ResultText.shellWord(folder.resolve("sentences.txt").toString());
        return TextColumns.table(DatasetTables.FOR_PEOPLE, summary, 1)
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
}

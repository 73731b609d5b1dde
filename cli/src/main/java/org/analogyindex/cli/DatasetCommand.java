package org.analogyindex.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ForceOption;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.TextColumns;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.research.dataset.DatasetOptions;
import org.analogyindex.research.dataset.DatasetSummary;
import org.analogyindex.research.dataset.DatasetWriter;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.research.internal.report.DatasetTables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Writes the analogies as a benchmark for encoders, with splits that share no sentence.",
        footer = {
            "  analogy dataset -o benchmark",
            "  analogy dataset --grammar -o grammar",
            "  analogy dataset --meaning -o meaning -i index-data/parallel"
        })
final class DatasetCommand extends Subcommand {
    private static final int FEWEST_GRAMMAR_QUESTIONS = 90;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write.")
    private Path folder = Path.of("");

    @Option(
            names = "--meaning",
            description = "Ask about the sentences' translations, so that counting words cannot win.")
    private boolean meaning;

    @Option(
            names = "--grammar",
            description = "Ask about negation, tense, number, person and questions. Translations add triplets.")
    private boolean grammar;

    @Option(
            names = {"--per-edit", "--per-cluster"},
            paramLabel = "N",
            description = "The most analogies of one edit in each split (default: 10, or 40 with --grammar).")
    private @Nullable Integer perEdit;

    @Option(
            names = "--held-out",
            paramLabel = "SHARE",
            description =
                    "The share of sentences for dev, and again for test (default: 0.1; 0.3 with --meaning, 0.2 with --grammar).")
    private @Nullable Double heldOut;

    @Option(
            names = "--max-sentences",
            paramLabel = "N",
            description = "The most texts to encode, over all splits (default: ${DEFAULT-VALUE}).")
    private int maxSentences = DatasetOptions.DEFAULT.maxSentences();

    @Option(names = "--punctuation", description = "Keep edits that change only punctuation.")
    private boolean punctuation;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of every choice (default: ${DEFAULT-VALUE}).")
    private long seed = DatasetOptions.DEFAULT.seed();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    public Integer call() throws IOException {
        DatasetOptions defaults = grammar
                ? DatasetOptions.GRAMMAR.withMeaning(meaning)
                : meaning ? DatasetOptions.MEANING : DatasetOptions.DEFAULT;
        DatasetOptions options = defaults.withPerEdit(Objects.requireNonNullElse(perEdit, defaults.perEdit()))
                .withHeldOut(Objects.requireNonNullElse(heldOut, defaults.heldOut()))
                .withMaxSentences(maxSentences)
                .withPunctuation(punctuation)
                .withSeed(seed)
                .withForce(force.given());
        DatasetSummary summary;
        try (StoredIndex opened = index.open(terminal);
                ProgressLine progress = new ProgressLine(terminal)) {
            ListingOptions.noteMask(terminal, opened);
            summary = DatasetWriter.write(opened, options, folder, progress);
        }
        format.print(terminal, DatasetTables.FOR_PROGRAMS, summary, this::text);
        if (summary.splits().stream().anyMatch(part -> part.questions() > 0 && part.choices() == 0)) {
            terminal.note("A split has open questions only: choices need a sentence with two partners.");
        }
        if (grammar && first(summary).questions() < FEWEST_GRAMMAR_QUESTIONS) {
            terminal.note(
                    "So few questions cannot tell encoders apart, and may not be balanced: see the README.md. A larger corpus gives more.");
        }
        return Exit.DONE;
    }

    /** The split to evaluate on: test, or train if nothing is held out. */
    private static DatasetSummary.Part first(DatasetSummary summary) {
        return summary.splits().stream()
                .filter(part -> part.split() == Split.TEST && part.sentences() > 0)
                .findFirst()
                .orElse(summary.splits().get(0));
    }

    private String text(DatasetSummary summary) {
        DatasetSummary.Part next = first(summary);
        String asked = next.questions() > 0 ? " --choices " : " --triplets ";
        String split = next.split() == Split.TEST ? "" : " --split train";
        return TextColumns.table(DatasetTables.forPeople(summary))
                + "\nThe " + NumberText.count(summary.sentences()) + " texts to encode are in "
                + ResultText.shellWord(folder.resolve("sentences.txt").toString()) + "."
                + "\nNext: analogy evaluate minilm" + asked + ResultText.shellWord(folder.toString()) + split;
    }
}

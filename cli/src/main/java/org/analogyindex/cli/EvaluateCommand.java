package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.analogyindex.cli.internal.ErrorText;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ForceOption;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.internal.TextColumns;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.EvaluationOptions;
import org.analogyindex.research.evaluation.Evaluator;
import org.analogyindex.research.evaluation.QuestionSet;
import org.analogyindex.research.internal.report.EvaluationTables;
import org.analogyindex.research.internal.report.EvaluationView;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.internal.embedding.CandidateSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Scores stored vectors on analogy questions by exact search, beside three baselines.",
        footer = {
            "  analogy evaluate minilm mpnet --report report.html",
            "  analogy evaluate minilm --choices benchmark"
        })
final class EvaluateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "NAME", description = "Sets that 'vectors add' has stored.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--questions",
            paramLabel = "FILE",
            description = "Four-column TSV, gensim's format, or a dataset's folder (default: each analogy of the index,"
                    + " asked four ways).")
    private @Nullable Path questions;

    @Option(names = "--choices", paramLabel = "DIR", description = "Score the multiple-choice form of this dataset.")
    private @Nullable Path choices;

    @Option(names = "--split", paramLabel = "SPLIT", description = "Of a dataset: train, dev or test (the default).")
    private @Nullable Split split;

    @Option(
            names = "--methods",
            split = ",",
            paramLabel = "METHOD",
            description = "Any of 3cosadd, 3cosmul, 3cosavg and pair-direction (default: all four).")
    private List<String> methods = new ArrayList<>();

    @Option(names = "--top", paramLabel = "K", description = "The k of top-k (default: ${DEFAULT-VALUE}).")
    private int top = EvaluationOptions.DEFAULT.top();

    @Option(
            names = "--sample",
            paramLabel = "N",
            description = "Ask at most N of the index's analogies, drawn uniformly (default: 100000).")
    private @Nullable Integer sample;

    @Option(
            names = "--edits",
            paramLabel = "N",
            description = "Break the scores down by the N commonest edits (default: ${DEFAULT-VALUE}).")
    private int edits = EvaluationOptions.DEFAULT.edits();

    @Option(names = "--by-edit", description = "As tsv or csv, give that breakdown in place of the scores.")
    private boolean byEdit;

    @Option(names = "--report", paramLabel = "FILE", description = "Also write an HTML comparison.")
    private @Nullable Path report;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the sample, the bootstrap and the random baseline (default: ${DEFAULT-VALUE}).")
    private long seed = EvaluationOptions.DEFAULT.seed();

    @Option(names = "--threads", paramLabel = "N", description = "The number of threads (default: one a core).")
    private int threads = EvaluationOptions.DEFAULT.threads();

    @Option(names = "--encoding", paramLabel = "E", description = "The encoding of --questions (default: UTF-8).")
    private Charset encoding = UTF_8;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    EvaluateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        EvaluationOptions options = options();
        QuestionSet asked;
        try (ProgressLine progress = new ProgressLine(terminal)) {
            asked = questionSet(progress);
        }
        Evaluation result;
        try (AnalogyIndex opened = index.open(terminal);
                ProgressLine progress = new ProgressLine(terminal)) {

            result = Evaluator.evaluate(opened, names, asked, options, progress);
        }
        EvaluationView view = new EvaluationView(result, asked.source(), name -> ErrorText.of(Hint.of("%s", name)));
        format.print(terminal, byEdit ? EvaluationTables.EDITS : EvaluationTables.SCORES, result, unused -> text(view));
        if (format.format() == Format.TSV || format.format() == Format.CSV) {
            result.encoders().stream()
                    .filter(set -> set.covered() < set.sentences())
                    .flatMap(set -> VectorsCommand.text(set).lines())
                    .forEach(terminal::note);
            view.caveats().forEach(terminal::note);
        }
        if (report != null) {
            terminal.note("The report is " + report + ".");
        }
        return Exit.DONE;
    }

    private EvaluationOptions options() {
        if (questions != null && choices != null) {
            throw new BadInputException("give either --questions or --choices");
        }
        if (sample != null && (questions != null || choices != null)) {
            throw new BadInputException("--sample draws from the index's own analogies: a file's are all asked");
        }
        if (split != null && choices == null && (questions == null || !Files.isDirectory(questions))) {
            throw new BadInputException("--split needs a dataset's folder, as --questions DIR or --choices DIR");
        }
        List<Method> chosen = methods.stream().map(Method::parse).toList();
        EvaluationOptions usual = EvaluationOptions.DEFAULT;
        int most = Objects.requireNonNullElse(sample, usual.sample());
        return new EvaluationOptions(
                chosen.isEmpty() ? usual.methods() : chosen, top, most, edits, seed, threads, report, force.given());
    }

    private QuestionSet questionSet(Progress progress) {
        Split part = Objects.requireNonNullElse(split, Split.TEST);
        if (questions == null) {
            return choices == null ? QuestionSet.OF_INDEX : QuestionSet.ofChoices(choices, part);
        }
        return Files.isDirectory(questions)
                ? QuestionSet.ofDataset(questions, part)
                : QuestionSet.read(questions, encoding, progress);
    }

    private static String text(EvaluationView view) {
        Evaluation result = view.result();
        List<String> lines = new ArrayList<>();
        result.encoders().forEach(set -> lines.add(VectorsCommand.text(set)));
        lines.add(Terminal.plain(view.asked()));
        view.caveats().forEach(line -> lines.add(Terminal.plain(line)));
        for (CandidateSet rivals : view.candidateSets()) {
            lines.addAll(List.of("", view.heading(rivals), TextColumns.table(view.scoreTable(rivals), result, 2)));
        }
        if (!result.edits().isEmpty()) {
            lines.addAll(List.of("", view.editHeading(), TextColumns.table(view.editTable(), result, 1)));
        }
        lines.add("");
        lines.addAll(view.notes());
        return String.join("\n", lines);
    }
}

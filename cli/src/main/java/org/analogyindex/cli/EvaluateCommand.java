package org.analogyindex.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.EncoderArguments;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ForceOption;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.QuestionArguments;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.internal.TextColumns;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.command.ErrorText;
import org.analogyindex.indexer.internal.command.ThreadsOption;
import org.analogyindex.research.evaluation.ChoiceQuestion;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.EvaluationOptions;
import org.analogyindex.research.evaluation.Evaluator;
import org.analogyindex.research.evaluation.QuestionSet;
import org.analogyindex.research.evaluation.VectorSource;
import org.analogyindex.research.internal.report.Breakdown;
import org.analogyindex.research.internal.report.EvaluationNotes;
import org.analogyindex.research.internal.report.EvaluationTables;
import org.analogyindex.research.internal.report.EvaluationView;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Scores encoders on analogy questions by exact search, beside baselines that only count words.",
        footer = {
            "  analogy evaluate minilm models/e5 --questions data/sats --report report.html",
            "  analogy evaluate minilm --choices benchmark --scores llama=scores.jsonl"
        })
final class EvaluateCommand extends Subcommand {
    /** What TSV and CSV hold. */
    enum Rows {
        SCORES,
        GROUPS,
        PHENOMENA,
        CONTRASTS,
        EDITS,
        DIFFERENCES
    }

    @Parameters(
            arity = "0..*",
            paramLabel = "ENCODER",
            description = "A stored set, minilm, a model's folder or a file of vectors. NAME=PATH names it. With none,"
                    + " only the baselines are scored.")
    private List<String> names = new ArrayList<>();

    @Mixin
    private final QuestionArguments questions = new QuestionArguments();

    @Option(names = "--list-texts", description = "Score nothing, and list the texts that need a vector, one a line.")
    private boolean listTexts;

    @Option(
            names = "--scores",
            paramLabel = "[NAME=]FILE",
            description = "A model's own scores for multiple choice: JSON Lines with id and scores, or the samples"
                    + " that lm-evaluation-harness logs.")
    private List<String> scores = new ArrayList<>();

    @Option(
            names = "--list-questions",
            description = "Score nothing, and list the questions that need scores, as JSON Lines.")
    private boolean listQuestions;

    @Option(
            names = "--prompt",
            paramLabel = "[NAME=]TEXT",
            description = "Put this before each text, such as \"query: \" for E5: for every model's folder, or for the"
                    + " encoder NAME.")
    private List<String> prompts = new ArrayList<>();

    @Option(names = "--keys", paramLabel = "FILE", description = "The text of each row, for files of bare vectors.")
    private @Nullable String keys;

    @Option(
            names = "--methods",
            split = ",",
            paramLabel = "METHOD",
            description =
                    "Any of 3cosadd, 3cosmul, 3cosavg, pair-direction and, for files of pairs, lrcos (default: the first four).")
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
            description = "Break the scores down by the N weakest edits (default: ${DEFAULT-VALUE}).")
    private int edits = EvaluationOptions.DEFAULT.edits();

    @Option(names = "--phenomena", paramLabel = "FILE", description = "Rules for phenomena, in place of the lexicon's.")
    private @Nullable Path phenomena;

    @Option(
            names = "--table",
            paramLabel = "TABLE",
            description =
                    "What tsv and csv hold: scores (the default), groups, phenomena, contrasts, edits or differences.")
    private Rows table = Rows.SCORES;

    @Option(names = "--by-edit", description = "The same as --table edits.")
    private boolean byEdit;

    @Option(names = "--predictions", paramLabel = "FILE", description = "Also write every answer, as JSON Lines.")
    private @Nullable Path predictions;

    @Option(names = "--report", paramLabel = "FILE", description = "Also write an HTML comparison.")
    private @Nullable Path report;

    @Option(names = "--figures", paramLabel = "DIR", description = "Also write its figures, as SVG.")
    private @Nullable Path figures;

    @Option(names = "--latex", paramLabel = "FILE", description = "Also write its tables, as LaTeX.")
    private @Nullable Path latex;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The seed of the sample and of the random baseline (default: ${DEFAULT-VALUE}).")
    private long seed = EvaluationOptions.DEFAULT.seed();

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    public Integer call() throws IOException {
        EvaluationOptions options = options();
        List<String> named = names.isEmpty() ? questions.takeNames() : names;
        if (named.isEmpty() && scores.isEmpty() && !listTexts && !listQuestions && !questions.areOutside()) {
            throw new BadInputException("name an encoder: minilm, a model's folder, a stored set or a file of vectors");
        }
        QuestionSet asked = terminal.withProgress(progress -> questions.read(progress));
        if (listQuestions) {
            listQuestions(asked.choiceQuestions());
            return Exit.DONE;
        }
        Evaluation result;
        try (EncoderArguments encoders = new EncoderArguments(named, index, questions.areOutside(), terminal);
                ProgressLine progress = new ProgressLine(terminal)) {
            if (listTexts) {
                list(Evaluator.texts(encoders.index(), asked));
                return Exit.DONE;
            }
            List<VectorSource> sources =
                    new ArrayList<>(encoders.sources(keys, prompts, questions.encoding(), threads.count()));
            scores.forEach(argument -> sources.add(EncoderArguments.scores(argument)));
            result = Evaluator.compare(encoders.index(), sources, asked, options, progress);
        }
        print(new EvaluationView(result, asked.source(), ErrorText.ANALOGY::of));
        if (report != null) {
            terminal.note("The report is " + report + ".");
        }
        return Exit.DONE;
    }

    private EvaluationOptions options() {
        if (sample != null && questions.areOutside()) {
            throw new BadInputException("--sample draws from the index's own analogies: a file's are all asked");
        }
        List<Method> chosen = methods.stream().map(Method::parse).toList();
        EvaluationOptions usual = EvaluationOptions.DEFAULT;
        return usual.withMethods(chosen.isEmpty() ? usual.methods() : chosen)
                .withTop(top)
                .withSample(Objects.requireNonNullElse(sample, usual.sample()))
                .withEdits(edits)
                .withSeed(seed)
                .withThreads(threads.count())
                .withReport(report)
                .withPredictions(predictions)
                .withFigures(figures)
                .withLatex(latex)
                .withPhenomena(phenomena)
                .withForce(force.given());
    }

    /** As text, the lines are data that an encoder will read, so they are written as TSV is. */
    private void list(List<String> texts) throws IOException {
        Format chosen = format.format() == Format.TEXT ? Format.TSV : format.format();
        Table<String> column = new Table<>(List.of("text"), text -> List.of(List.of(text)));
        ResultWriter.of(chosen, column, true, terminal.out()).writeAll(texts.iterator());
    }

    private void listQuestions(List<ChoiceQuestion> listed) throws IOException {
        Format chosen = format.format() == Format.TEXT ? Format.JSONL : format.format();
        Table<ChoiceQuestion> rows = new Table<>(
                List.of("id", "a", "b", "c", "choice"),
                q -> q.choices().stream()
                        .map(choice -> List.of(q.id(), q.a(), q.b(), q.c(), choice))
                        .toList());
        ResultWriter.of(chosen, rows, true, terminal.out()).writeAll(listed.iterator());
    }

    private void print(EvaluationView view) throws IOException {
        Evaluation result = view.result();
        format.print(terminal, table(), result, unused -> text(view));
        if (format.isTable()) {
            result.encoders().stream()
                    .filter(set -> set.covered() < set.sentences())
                    .flatMap(set -> VectorsCommand.text(set).lines())
                    .forEach(terminal::note);
            view.caveats().forEach(terminal::note);
        }
    }

    private static String text(EvaluationView view) {
        List<String> lines = new ArrayList<>();
        view.result().encoders().stream()
                .filter(set -> set.dimension() > 0)
                .forEach(set -> lines.add(VectorsCommand.text(set)));
        lines.add(Terminal.plain(view.asked()));
        view.caveats().forEach(line -> lines.add(Terminal.plain(line)));
        Stream.concat(view.scoreSections().stream(), view.breakdowns().stream().map(view::breakdownSection))
                .forEach(section -> lines.addAll(List.of("", section.heading(), TextColumns.table(section.table()))));
        lines.add("");
        lines.addAll(new EvaluationNotes(view).footnotes());
        return String.join("\n", lines);
    }

    private Table<Evaluation> table() {
        return switch (byEdit ? Rows.EDITS : table) {
            case SCORES -> EvaluationTables.SCORES;
            case GROUPS -> EvaluationTables.of(Breakdown.GROUP);
            case PHENOMENA -> EvaluationTables.of(Breakdown.PHENOMENON);
            case CONTRASTS -> EvaluationTables.of(Breakdown.CONTRAST);
            case EDITS -> EvaluationTables.of(Breakdown.EDIT);
            case DIFFERENCES -> EvaluationTables.DIFFERENCES;
        };
    }
}

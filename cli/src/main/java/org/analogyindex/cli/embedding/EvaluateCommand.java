package org.analogyindex.cli.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.corpus.QuestionReader;
import org.analogyindex.research.dataset.DatasetReader;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Evaluation;
import org.analogyindex.searcher.embedding.EvaluationOptions;
import org.analogyindex.searcher.embedding.EvaluationTables;
import org.analogyindex.searcher.embedding.ListedQuestion;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.store.internal.files.OutputFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The command {@code evaluate}. */
@Command(
        description = "Scores stored vectors on analogy questions by exact search, beside three baselines.",
        footer = {
            "  analogy evaluate minilm mpnet --report report.html",
            "  analogy evaluate minilm --choices benchmark"
        })
public final class EvaluateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "NAME", description = "Sets that 'vectors add' has stored.")
    private List<String> names = new ArrayList<>();

    @Option(
            names = "--questions",
            paramLabel = "FILE",
            description = "Four-column TSV, gensim's format, or a dataset's folder (default: each analogy of the index,"
                    + " asked four ways).")
    private @Nullable String questions;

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
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    public EvaluateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        EvaluationOptions options = options();
        ResultWriter<Evaluation> writer = format.open(
                terminal,
                byEdit ? EvaluationTables.EDITS : EvaluationTables.SCORES,
                false,
                result -> new EvaluationView(result, source()).text());
        List<ListedQuestion> listed = listed();
        Evaluation result;
        try (AnalogyIndex opened = index.open(terminal);
                ProgressLine progress = new ProgressLine(terminal)) {
            result = listed == null
                    ? opened.embeddings().evaluate(names, options, progress)
                    : opened.embeddings().evaluate(names, listed, options, progress);
        }
        writer.writeAll(List.of(result).iterator());
        EvaluationView view = new EvaluationView(result, source());
        if (format.format() == Format.TSV || format.format() == Format.CSV) {
            view.caveats().forEach(terminal::note);
        }
        if (report != null) {
            List<Path> inputs = Stream.of(index.folder(), questions == null ? null : Path.of(questions))
                    .filter(Objects::nonNull)
                    .toList();
            OutputFiles.writeText(report, inputs, out -> out.write(new EvaluationReport(result, view).html()));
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
        if (split != null && dataset() == null) {
            throw new BadInputException("--split needs a dataset's folder, as --questions DIR or --choices DIR");
        }
        EvaluationOptions usual = EvaluationOptions.DEFAULT;
        return new EvaluationOptions(
                methods.isEmpty()
                        ? usual.methods()
                        : methods.stream().map(Method::parse).toList(),
                top,
                sample == null ? usual.analogies() : sample,
                edits,
                seed,
                threads);
    }

    private @Nullable Path dataset() {
        return questions != null && Files.isDirectory(Path.of(questions)) ? Path.of(questions) : choices;
    }

    private Split split() {
        return split == null ? Split.TEST : split;
    }

    private @Nullable List<ListedQuestion> listed() {
        Path dataset = dataset();
        if (dataset != null) {
            return choices == null
                    ? DatasetReader.questions(dataset, split())
                    : DatasetReader.choices(dataset, split());
        }
        if (questions == null) {
            return null;
        }
        List<ListedQuestion> listed = new ArrayList<>();
        List<String> notes = QuestionReader.read(questions, 4, encoding, row -> {
            List<String> cells = row.cells();
            listed.add(new ListedQuestion(cells.get(0), cells.get(1), cells.get(2), cells.get(3)));
        });
        notes.forEach(terminal::note);
        if (listed.isEmpty()) {
            throw new BadInputException(questions + " has no questions: give A, B, C and D on each line");
        }
        return listed;
    }

    private String source() {
        if (dataset() != null) {
            return "the " + split() + " split of " + dataset();
        }
        return questions == null ? "the index's analogies, each asked four ways" : questions;
    }
}

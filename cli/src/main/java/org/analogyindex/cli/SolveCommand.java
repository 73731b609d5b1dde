package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.analogyindex.cli.internal.Batch;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.Prompt;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.SentenceFormatOption;
import org.analogyindex.cli.internal.SolveText;
import org.analogyindex.cli.internal.TypedAnalogy;
import org.analogyindex.cli.internal.VectorsOption;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.tokens.LanguageRules;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.IndexLexicon;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.solve.Solving;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.searcher.solve.SolveOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Answers A : B :: C : ? from the corpus, or else by generating D.",
            "With no question, on a terminal, it opens a prompt."
        },
        footer = {
            "  analogy solve \"I like tea.\" \"I like coffee.\" \"I like hot tea.\"",
            "  analogy solve \"cat : cats :: dog : ?\"",
            "  analogy solve --no-index --scheme char walk walked talk"
        })
final class SolveCommand extends Subcommand {
    @Parameters(
            arity = "0..*",
            paramLabel = "A B C",
            hideParamSyntax = true,
            description = "Three sentences, each in quotes; or the one argument \"A : B :: C : ?\".")
    private List<String> terms = new ArrayList<>();

    @Mixin
    private final Batch batch = new Batch();

    @Option(
            names = "--top",
            paramLabel = "K",
            description = "Give up to K answers (default: all that are attested, or else the best generated one).")
    private @Nullable Integer top;

    @Option(
            names = "--min-score",
            paramLabel = "S",
            description =
                    "Withhold answers that score below S, from 0 to 1 (default: 0.1, and more for a word that the corpus lacks).")
    private @Nullable Double minScore;

    @Option(names = "--attested", description = "Give only sentences of the corpus.")
    private boolean attested;

    @Option(names = "--no-index", description = "Generate with no corpus.")
    private boolean noIndex;

    @Option(
            names = "--scheme",
            paramLabel = "SCHEME",
            description = "With --no-index: word (the default), space or char.")
    private @Nullable Scheme scheme;

    @Option(names = "--keep-case", description = "With --no-index: tell capitals from small letters.")
    private boolean keepCase;

    @Mixin
    private final VectorsOption vectors = new VectorsOption();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final SentenceFormatOption format = new SentenceFormatOption(false);

    @Override
    public Integer call() throws IOException {
        terms = TypedAnalogy.ofArguments(terms, 3);
        checkUsage();
        SolveOptions options = options();
        if (noIndex) {
            Tokenizer tokenizer = Tokenizer.of(scheme == null ? Scheme.WORD : scheme, keepCase);
            return run(
                    tokenizer,
                    q -> Solving.withoutIndex(
                            IndexLexicon.forQuestion(tokenizer.withRules(LanguageRules.judge(q)), q),
                            q.get(0),
                            q.get(1),
                            q.get(2),
                            options));
        }
        try (StoredIndex opened = index.open(terminal);
                vectors) {
            vectors.use(terminal, opened, index);
            return run(opened.tokenizer(), q -> opened.solve(q.get(0), q.get(1), q.get(2), options));
        }
    }

    private SolveOptions options() {
        SolveOptions options = SolveOptions.DEFAULT.withAttestedOnly(attested);
        options = top == null ? options : options.withTop(top);
        return minScore == null ? options : options.withMinScore(minScore);
    }

    private void checkUsage() {
        if (terms.size() != (batch.isGiven() ? 0 : 3) && !(terms.isEmpty() && terminal.isInteractive())) {
            throw new BadInputException("give three sentences, each in quotes, or \"A : B :: C : ?\", or --batch FILE");
        }
        if (noIndex && (attested || index.isGiven() || vectors.isGiven())) {
            throw new BadInputException(
                    "--no-index cannot go with " + (attested ? "--attested" : index.isGiven() ? "-i" : "--vectors"));
        }
        if (!noIndex && (scheme != null || keepCase)) {
            throw new BadInputException(
                    "an index has its own scheme and case: add --no-index, or leave out --scheme and --keep-case");
        }
    }

    private int run(Tokenizer tokenizer, Function<List<String>, Solution> solver) throws IOException {
        SolveText text = new SolveText(new ResultText(terminal, tokenizer));
        if (batch.isGiven()) {
            runBatch(solver, text);
            return Exit.DONE;
        }
        if (terms.isEmpty()) {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            Prompt.run(terminal, in, question -> print(solver.apply(question), text));
            return Exit.DONE;
        }
        Solution solution = solver.apply(terms);
        print(solution, text);
        return solution.answers().isEmpty() || vectors.lackedVectors() ? Exit.NO_ANSWER : Exit.DONE;
    }

    private void print(Solution solution, SolveText text) throws IOException {
        vectors.open(terminal, format, false, text::of)
                .writeAll(List.of(solution).iterator());
        if (format.isBare()) {
            SolveText.remark(solution).ifPresent(terminal::note);
        }
    }

    private void runBatch(Function<List<String>, Solution> solver, SolveText text) throws IOException {
        LongAdder cutShort = new LongAdder();
        LongAdder withheld = new LongAdder();
        LongAdder remarks = new LongAdder();
        batch.run(
                terminal,
                3,
                question -> {
                    Solution solution = solver.apply(question);
                    cutShort.add(solution.cutShort() ? 1 : 0);
                    withheld.add(solution.answers().isEmpty() && solution.withheld() > 0 ? 1 : 0);
                    remarks.add(!solution.answers().isEmpty() && solution.reason() != null ? 1 : 0);
                    return solution;
                },
                solution -> solution.answers().size(),
                vectors.open(terminal, format, true, text::of));
        if (withheld.sum() > 0 && format.isBare()) {
            terminal.note("Only guesses below the floor were found for "
                    + NumberText.count(withheld.sum(), "question")
                    + ". --min-score 0 gives them, and --format csv or jsonl their scores.");
        }
        if (remarks.sum() > 0 && format.isBare()) {
            terminal.note("There is a remark on " + NumberText.count(remarks.sum(), "reply")
                    + ", such as that an answer is in lemmas. --format csv or jsonl gives it.");
        }
        if (cutShort.sum() > 0 && format.isBare()) {
            terminal.note("The work budget cut short " + NumberText.count(cutShort.sum(), "reply")
                    + ". --format csv or jsonl says which.");
        }
    }
}

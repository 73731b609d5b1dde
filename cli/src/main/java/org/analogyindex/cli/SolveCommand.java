package org.analogyindex.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.analogyindex.cli.terminal.Batch;
import org.analogyindex.cli.terminal.Exit;
import org.analogyindex.cli.terminal.FormatOption;
import org.analogyindex.cli.terminal.IndexOption;
import org.analogyindex.cli.terminal.Prose;
import org.analogyindex.cli.terminal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.result.Solution;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        description = "Answers A : B :: C : ?",
        footer = "  analogy solve \"I like tea.\" \"I like coffee.\" \"I like hot tea.\"")
final class SolveCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "0..3",
            paramLabel = "A B C",
            hideParamSyntax = true,
            description = "Three sentences, each in quotes.")
    private List<String> terms = new ArrayList<>();

    @Mixin
    private final Batch batch = new Batch();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (terms.size() != (batch.isGiven() ? 0 : 3)) {
            throw new BadInputException("give either three sentences, each in quotes, or --batch FILE");
        }
        try (AnalogyIndex opened = index.open(terminal)) {
            Prose prose = new Prose(terminal, opened.tokenizer());
            if (batch.isGiven()) {
                batch.run(
                        3,
                        cells -> opened.solve(cells.get(0), cells.get(1), cells.get(2)),
                        format.open(terminal, Tables.SOLUTION, true, solution -> text(solution, prose)));
                return Exit.DONE;
            }
            Solution solution = opened.solve(terms.get(0), terms.get(1), terms.get(2));
            format.print(terminal, Tables.SOLUTION, solution, result -> text(result, prose));
            return solution.answers().isEmpty() ? Exit.NO_ANSWER : Exit.DONE;
        }
    }

    private static String text(Solution solution, Prose prose) {
        StringBuilder text = new StringBuilder(prose.ratio(solution.a(), solution.b()))
                .append(" :: ")
                .append(Terminal.plain(solution.c()))
                .append(" : ?");
        for (Solution.Answer answer : solution.answers()) {
            text.append("\n  ").append(prose.strong(answer.d())).append("  (" + answer.kind() + ")");
        }
        if (solution.answers().isEmpty()) {
            text.append("\n  No sentence of this corpus is an answer.");
        } else if (solution.mask() != null) {
            text.append('\n').append(Prose.underMask(solution.mask()));
        }
        return text.toString();
    }
}

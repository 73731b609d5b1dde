package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.verify.Verification;
import org.analogyindex.searcher.verify.Verifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Checks an index's files and vectors, then its tokens and ratios against its sentences.",
        footer = "  analogy verify")
final class VerifyCommand implements Callable<Integer> {
    private static final Table<Verification> TABLE = new Table<>(
            List.of("ok", "sentences", "short_sides", "analogies", "problems"),
            result -> List.of(List.of(
                    Boolean.toString(result.ok()),
                    Long.toString(result.sentences()),
                    Long.toString(result.shortSides()),
                    Long.toString(result.analogies()),
                    String.join("; ", result.problems()))));

    private final Terminal terminal;

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Verification result;
        try (ProgressLine progress = new ProgressLine(terminal)) {
            result = Verifier.verify(index.folder(), progress);
        }
        format.print(terminal, TABLE, result, this::text);
        if (!result.ok()) {
            terminal.error(index.folder() + " is damaged: build it again with 'analogy index', or replace a damaged"
                    + " vector set with 'analogy vectors add'");
        }
        return result.ok() ? Exit.DONE : Exit.BAD_INPUT;
    }

    private String text(Verification result) {
        if (!result.ok()) {
            return result.problems().stream().map(Terminal::plain).collect(Collectors.joining("\n"));
        }
        return Terminal.plain(index.folder().toString()) + " is whole: "
                + NumberText.count(result.sentences(), "sentence", "sentences") + ", "
                + NumberText.count(result.shortSides(), "stored pair", "stored pairs") + " and "
                + NumberText.count(result.analogies(), "analogy", "analogies") + " were checked.";
    }
}

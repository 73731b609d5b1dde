package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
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
final class VerifyCommand extends Subcommand {
    private static final Table<Verification> TABLE = new Table<>(
            List.of("ok", "sentences", "short_sides", "analogies", "problems"),
            x -> List.of(
                    Table.row(x.ok(), x.sentences(), x.shortSides(), x.analogies(), String.join("; ", x.problems()))));

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    public Integer call() throws IOException {
        Verification result = terminal.withProgress(progress -> Verifier.verify(index.folder(), progress));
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
                + NumberText.count(result.sentences(), "sentence") + ", "
                + NumberText.count(result.shortSides(), "stored pair") + " and "
                + NumberText.count(result.analogies(), "analogy") + " were checked.";
    }
}

package org.analogyindex.cli;

import org.analogyindex.cli.internal.Exit;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        description = "Prints a script that completes commands and options in bash and zsh.",
        footer = "  source <(analogy completion)")
final class CompletionCommand extends Subcommand {
    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        terminal.println(AutoComplete.bash("analogy", spec.root().commandLine()));
        return Exit.DONE;
    }
}

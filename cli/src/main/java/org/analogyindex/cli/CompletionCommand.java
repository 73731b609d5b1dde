package org.analogyindex.cli;

import org.analogyindex.cli.internal.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        description = "Prints a script that completes commands and options in bash and zsh.",
        footer = "  source <(analogy completion)")
final class CompletionCommand implements Runnable {
    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.textOut().println(AutoComplete.bash("analogy", spec.root().commandLine()));
    }
}

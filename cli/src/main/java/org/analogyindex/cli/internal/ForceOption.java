package org.analogyindex.cli.internal;

import picocli.CommandLine.Option;

/** The option {@code --force}, of every command that writes files. */
public final class ForceOption {
    @Option(names = "--force", description = "Replace files that were edited or written by others, but never an input.")
    private boolean force;

    public boolean given() {
        return force;
    }
}

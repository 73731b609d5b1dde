package org.analogyindex.indexer.internal.command;

import org.analogyindex.core.internal.Parallel;
import picocli.CommandLine.Option;

/** The option {@code --threads}. */
public final class ThreadsOption {
    @Option(names = "--threads", paramLabel = "N", description = "How many threads to use (default: one a core).")
    private int count = Parallel.allCores();

    public int count() {
        return count;
    }
}

package org.analogyindex.cli;

import java.util.concurrent.Callable;
import org.analogyindex.cli.internal.Terminal;

/** A command of {@code analogy}. Its fields are its options, and calling it gives the exit status. */
abstract class Subcommand implements Callable<Integer> {
    @SuppressWarnings("NullAway.Init") // Main sets it, before the options are read.
    Terminal terminal;
}

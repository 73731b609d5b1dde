/**
 * The {@code analogy} command: one class for each subcommand, thin over the indexer and the searcher. Results go to
 * standard output, and progress and warnings to standard error. The exit status is 0 when done, 1 when there is no
 * answer, and 2 for bad usage or input.
 */
@NullMarked
package org.analogyindex.cli;

import org.jspecify.annotations.NullMarked;

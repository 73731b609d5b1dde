/**
 * Connects the {@link org.analogyindex.solver.internal.Solver} to an index. {@code IndexCorpus} shows it the index, and
 * {@code Solving} and {@code Checker} turn its replies into the public results.
 */
@NullMarked
package org.analogyindex.searcher.internal.solve;

import org.jspecify.annotations.NullMarked;

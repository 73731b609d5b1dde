/**
 * What the solver knows of a corpus. {@link org.analogyindex.solver.internal.corpus.Corpus} is its only way to one, and
 * {@link org.analogyindex.solver.internal.corpus.NgramModel} turns the corpus's counts into a measure of fluency. Every
 * stage also works with no corpus.
 */
@NullMarked
package org.analogyindex.solver.internal.corpus;

import org.jspecify.annotations.NullMarked;

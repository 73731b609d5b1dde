/**
 * Writes an answer to {@code A : B :: C : ?} that no corpus needs to hold.
 *
 * <p>{@link org.analogyindex.core.internal.equation.Solver} orders tokens; this package gets from raw text to tokens and back.
 * Every token of D comes from B or C, so it is written as it was there, with its capitals and the spaces around it. Only
 * a token that moves to or from the start of the sentence may change its case.
 *
 * <p>An answer is tokenised again before it is given, and dropped unless the definition holds on what was written.
 * Masks play no part, other than in reading the corpus's n-grams: a label cannot be written.
 */
@NullMarked
package org.analogyindex.searcher.internal.generate;

import org.jspecify.annotations.NullMarked;

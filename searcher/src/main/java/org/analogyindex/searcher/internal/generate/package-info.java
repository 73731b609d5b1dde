/**
 * Writes an answer to {@code A : B :: C : ?} that no corpus needs to hold.
 *
 * <p>{@link org.analogyindex.core.internal.equation.Solver} orders tokens, and the {@link
 * org.analogyindex.searcher.internal.generate.Generator} gets from raw text to tokens and back. Every token of D comes
 * from B or C, so it is written as it was there, with its capitals and the spaces around it. Only a token that moves to
 * or from the start of the sentence may change its case. An answer is tokenised again before it is given, and dropped
 * unless the definition holds on what was written. Masks play no part, other than in reading the corpus's n-grams: a
 * label cannot be written.
 *
 * <p>Where words change their form, the {@link org.analogyindex.searcher.internal.generate.Inflector} has the generator
 * order them, and then chooses the words to change. {@code FormEvidence} finds each word's forms in the corpus's {@code
 * WordCounts}, or spells one by its {@code RegularEndings}, and {@code WordChoice} weighs the {@code Clue}s for each.
 */
@NullMarked
package org.analogyindex.searcher.internal.generate;

import org.jspecify.annotations.NullMarked;

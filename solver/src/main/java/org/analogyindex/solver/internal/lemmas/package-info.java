/**
 * Solves on lemmas and features, for a question whose language has a lexicon. {@code LemmaSolver} is the way in.
 *
 * <p>{@code WordSolver} answers for single words. For sentences, {@code SentenceSolver} does this:
 *
 * <ol>
 *   <li>It finds each {@code Explanation} of how A becomes B: a few of the grammar's named changes, such as negation, and
 *       then a {@code EditSteps} or a {@code BlockSwap} for what remains.
 *   <li>It does the same to the words that have those {@code Roles} in C. B and C may be exchanged.
 *   <li>It has the grammar mend agreement and word order, and drops what cannot be mended.
 * </ol>
 *
 * <p>No corpus is used here, so {@code check} finds every answer that {@code solve} can give. The facts about each
 * language are in its file {@code solving.txt}, in the lexicon module.
 */
@NullMarked
package org.analogyindex.solver.internal.lemmas;

import org.jspecify.annotations.NullMarked;

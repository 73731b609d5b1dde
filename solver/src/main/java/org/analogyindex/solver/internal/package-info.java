/**
 * Answers {@code A : B :: C : ?} with sentences that no corpus needs to hold. An answer is <i>attested</i> if the corpus
 * has it, and <i>generated</i> if not. Real text is sparse, so most are generated.
 *
 * <p>{@link org.analogyindex.solver.internal.Solver} takes a question through these stages:
 *
 * <ol>
 *   <li>It asks the {@code corpus} for attested answers, and supplies a forgotten full stop ({@code text}).
 *   <li>{@code Proposals} tries one level after another. On tokens and on whole words, {@code order} arranges D's tokens
 *       and {@code writing} makes them text. By inflection, {@code inflection} finds what changes from A to B, and
 *       {@code forms} chooses the words of C that follow.
 *   <li>An answer that does not plainly satisfy the definition on the corpus's tokens is put to {@code check}, so that
 *       solving and checking agree.
 *   <li>It withholds the proposals that score below their floor.
 * </ol>
 */
@NullMarked
package org.analogyindex.solver.internal;

import org.jspecify.annotations.NullMarked;

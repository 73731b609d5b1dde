/**
 * Analogical equations, {@code A : B :: C : ?}, on sequences of tokens. JDK only.
 *
 * <p>A <i>factorisation</i> cuts four sentences into the same number of pieces so that, piece by piece, either A = B
 * and C = D, or A = C and B = D (Stroppa and Yvon 2005). The fewest pieces that will do is the <i>degree</i>:
 *
 * <pre>
 * A  walk |
 * B  walk | ed
 * C  talk |
 * D  talk | ed
 * </pre>
 *
 * <p>Neither notion implies the other. Some analogies have no factorisation, such as most of those that swap two words,
 * and some factorisations fail the definition's distances.
 *
 * <p>So the {@link org.analogyindex.core.internal.equation.Solver} has two searches. One builds D from ever more
 * pieces, and the other tries orders of the tokens that D must have. Each candidate is checked against the definition.
 * Those that pass are ranked by degree, and by their fluency under a corpus's {@link
 * org.analogyindex.core.internal.equation.Ngrams}.
 *
 * <p>Words may also change their form. An {@link org.analogyindex.core.internal.equation.InflectedEquation} takes those
 * changes out, which leaves an equation on whole words, and each {@link
 * org.analogyindex.core.internal.equation.Inflection} says which other words change in the same way.
 *
 * <p>The searches here can take exponential time, so each counts its steps against a budget and says when it ran out.
 * Steps are counted, never timed: the same question always gets the same reply.
 */
@NullMarked
package org.analogyindex.core.internal.equation;

import org.jspecify.annotations.NullMarked;

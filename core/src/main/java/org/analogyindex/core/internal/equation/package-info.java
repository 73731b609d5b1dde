/**
 * The pieces of an analogy, and the n-gram counts that an index keeps for the solver. JDK only.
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
 * <p>The search for pieces can take exponential time, so it counts its steps against a budget and says when it ran out.
 * Steps are counted, never timed: the same question always gets the same reply.
 */
@NullMarked
package org.analogyindex.core.internal.equation;

import org.jspecify.annotations.NullMarked;

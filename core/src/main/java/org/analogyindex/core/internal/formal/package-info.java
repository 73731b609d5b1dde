/**
 * What a formal analogy is, on sequences of tokens. JDK only.
 *
 * <p>With |X|t the count of token t in X, and d(X,Y) = |X| + |Y| - 2 LCS(X,Y), {@code A : B :: C : D} holds when
 *
 * <ol>
 *   <li>|A|t - |B|t = |C|t - |D|t for every t,
 *   <li>d(A,B) = d(C,D) and d(A,C) = d(B,D), and
 *   <li>A ≠ B, A ≠ C, and at least three of the four sentences are distinct.
 * </ol>
 *
 * <p>Tokens are small non-negative integers here. A {@link org.analogyindex.core.internal.formal.Signature} is a hash of
 * token counts, and finds candidates. {@link org.analogyindex.core.internal.formal.CountCheck} then compares their
 * tokens exactly.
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
package org.analogyindex.core.internal.formal;

import org.jspecify.annotations.NullMarked;

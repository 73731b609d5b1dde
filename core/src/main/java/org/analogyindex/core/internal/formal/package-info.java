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
 */
@NullMarked
package org.analogyindex.core.internal.formal;

import org.jspecify.annotations.NullMarked;

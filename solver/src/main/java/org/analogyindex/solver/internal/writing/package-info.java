/**
 * Gets from raw text to tokens for the {@link org.analogyindex.solver.internal.order.OrderSolver}, and from its orders
 * back to text.
 *
 * <p>Every token of D comes from B or C, so it is written as it was there, with its capitals and the spaces around it. Only
 * a token that moves to or from the start of the sentence may change its case. An answer is tokenised again before it is
 * given, and dropped unless the definition holds on what was written. Masks play no part, other than in reading the
 * corpus's n-grams: a label cannot be written.
 */
@NullMarked
package org.analogyindex.solver.internal.writing;

import org.jspecify.annotations.NullMarked;

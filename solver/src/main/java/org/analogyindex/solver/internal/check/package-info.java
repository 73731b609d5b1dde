/**
 * Whether {@code A : B :: C : D} holds. The {@link org.analogyindex.solver.internal.check.Judge} says on which level, and
 * a {@link org.analogyindex.solver.internal.check.Fault} says why it holds on none. Neither needs a corpus.
 */
@NullMarked
package org.analogyindex.solver.internal.check;

import org.jspecify.annotations.NullMarked;

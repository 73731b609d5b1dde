/** The fitted numbers behind the scores of answers that are built from tokens and letters alone. */
@NullMarked
package org.analogyindex.solver.internal.weights;

import org.jspecify.annotations.NullMarked;

/**
 * Solves {@code A : B :: C : ?} on sequences of tokens. The counts fix which tokens D has, so only their order is open.
 *
 * <p>Some analogies have no {@link org.analogyindex.core.internal.formal.Factorisation}, and some factorisations are no
 * analogy. So the {@link org.analogyindex.solver.internal.order.OrderSolver} has two searches. One builds D from ever more
 * pieces, and the other tries orders of D's tokens. Each candidate is checked against the definition. Those that pass are
 * ranked by degree, and by their fluency under a corpus's n-grams.
 *
 * <p>The searches can take exponential time, so each counts its steps against a budget and says when it ran out. Steps
 * are counted, never timed: the same question always gets the same reply.
 */
@NullMarked
package org.analogyindex.solver.internal.order;

import org.jspecify.annotations.NullMarked;

package org.analogyindex.solver.internal.order;

/** What speaks for or against an order of words. The log odds of an order are the sum of its measures, each times its weight. */
public enum Measure {
    /** The nats of {@link FluencyCost}. */
    FLUENCY,
    /** The pieces of the factorisation. */
    PIECES,
    /** The tokens of {@link EditShift}. */
    SHIFT,
    /** How many more or fewer pairs of neighbours the edit changes to make D than it does in A. */
    SCATTER,
    /** The joins: pairs of neighbours that are neighbours in neither B nor C. */
    JOINS,
    /** How much more often than by chance the corpus has the joins. */
    PAIR_AFFINITY,
    /** The same for the runs of three tokens that hold a join. */
    TRIPLE_AFFINITY,
    /** The ends that it keeps in A, but not for D. */
    END_NOT_KEPT,
    /** If the edit moves words, the ends that it changes in only one of A and D. */
    END_OF_A_MOVE
}

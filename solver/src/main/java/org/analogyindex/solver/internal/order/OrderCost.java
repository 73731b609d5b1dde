package org.analogyindex.solver.internal.order;

import org.analogyindex.core.internal.StepBudget;

/**
 * The cost by which the solutions of one equation are ranked: a weighted sum of measures of D, scaled so that e to the
 * minus cost is proportional to the chance that D is the expected answer. Not thread-safe.
 */
final class OrderCost {
    // For letters and sub-words, beside the whole of their fluency: round numbers, chosen on inflection tables.
    private static final double LETTER_PIECE = 3;
    private static final double LETTER_SHIFT = 0.5;

    // For words, what one of each of the following costs. The weights were fitted by logistic regression, to analogies
    // that were drawn from English and German corpora or made from templates, and whose answers were then left out.

    /** The nats of {@link FluencyCost}. */
    private static final double FLUENCY = 0.2;

    /** The pieces of the factorisation. */
    private static final double PIECES = 1.61;

    /** The tokens of {@link EditShift}. */
    private static final double SHIFT = 0.25;

    /** How many more or fewer pairs of neighbours the edit changes to make D than it does in A. */
    private static final double SCATTER = 1.13;

    /** The joins: pairs of neighbours that are neighbours in neither B nor C. */
    private static final double JOINS = 1.15;

    /** The joins that start the sentence, or that come before its last token. */
    private static final double OUTER_JOINS = 0.93;

    /** How much more often than by chance the corpus has the joins. */
    private static final double PAIR_AFFINITY = -0.86;

    /** The same for the runs of three tokens that hold a join. */
    private static final double TRIPLE_AFFINITY = -0.64;

    /** The ends of the sentence that the edit changes in A, but not for D. */
    private static final double END_NOT_CHANGED = 0.65;

    /** The ends that it keeps in A, but not for D. */
    private static final double END_NOT_KEPT = 2.25;

    /** If the edit moves words, the ends that it changes in only one of A and D. */
    private static final double END_OF_A_MOVE = 0.88;

    /** The shift again, if the edit moves words. */
    private static final double SHIFT_OF_A_MOVE = 0.28;

    private final Equation equation;
    private final FluencyCost fluency;
    private final boolean onWords;

    /** The edit turns A into one of B and C, and the other into D. It is the one that changes fewer counts. */
    private final int[] editedA;

    private final int[] uneditedD;
    private final NeighbourPairs uneditedPairs;
    private final int changedInA;
    private final boolean movesWords;

    OrderCost(Equation equation, FluencyCost fluency, boolean onWords) {
        this.equation = equation;
        this.fluency = fluency;
        this.onWords = onWords;
        int toB = equation.countsChanged(equation.b);
        int toC = equation.countsChanged(equation.c);
        boolean across = toB <= toC;
        editedA = across ? equation.b : equation.c;
        uneditedD = across ? equation.c : equation.b;
        uneditedPairs = across ? fluency.inC : fluency.inB;
        changedInA = onWords
                ? new NeighbourPairs(equation.a, equation.types).differenceFrom(across ? fluency.inB : fluency.inC)
                : 0;
        movesWords = onWords && equation.distanceFromA(editedA) > Math.min(toB, toC);
    }

    double of(int[] d, int degree, StepBudget budget) {
        int[] a = equation.a;
        double shift = EditShift.of(a, equation.b, equation.c, d) + EditShift.of(a, equation.c, equation.b, d);
        if (!onWords) {
            return fluency.cost(d, budget) + LETTER_PIECE * degree + LETTER_SHIFT * shift;
        }
        int changed = uneditedPairs.differenceFrom(new NeighbourPairs(d, equation.types));
        double cost = FLUENCY * fluency.cost(d, budget)
                + PIECES * degree
                + SHIFT * shift
                + SCATTER * Math.abs(changed - changedInA)
                + END_NOT_CHANGED * endsNotChanged(d)
                + END_NOT_KEPT * endsNotKept(d)
                + costOfJoins(d, budget);
        if (movesWords) {
            cost += END_OF_A_MOVE * (endsNotChanged(d) + endsNotKept(d))
                    + SHIFT_OF_A_MOVE * EditShift.of(a, editedA, uneditedD, d);
        }
        return cost;
    }

    /**
     * Fluency alone would rather part two words that seldom meet than put a word where it belongs, since the corpus
     * often holds C itself. So the joins are also judged on their own.
     */
    private double costOfJoins(int[] d, StepBudget budget) {
        double cost = 0;
        boolean afterJoin = false;
        for (int at = 0; at <= d.length; at++) {
            boolean isJoin = fluency.isJoin(d, at);
            if (isJoin) {
                cost += JOINS + PAIR_AFFINITY * fluency.affinity(d, at, 2, budget);
                cost += at == 0 || at == d.length - 1 ? OUTER_JOINS : 0;
            }
            if (at > 0 && (isJoin || afterJoin)) {
                cost += TRIPLE_AFFINITY * fluency.affinity(d, at, 3, budget);
            }
            afterJoin = isJoin;
        }
        return cost;
    }

    /** At how many of its two ends the edit changes A's token but not D's. */
    int endsNotChanged(int[] d) {
        return Integer.bitCount(changedEnds(equation.a, editedA) & ~changedEnds(uneditedD, d));
    }

    private int endsNotKept(int[] d) {
        return Integer.bitCount(~changedEnds(equation.a, editedA) & changedEnds(uneditedD, d));
    }

    /** One bit for the first token, and one for the last. */
    private static int changedEnds(int[] x, int[] y) {
        return (x[0] == y[0] ? 0 : 1) | (x[x.length - 1] == y[y.length - 1] ? 0 : 2);
    }
}

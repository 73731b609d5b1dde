package org.analogyindex.solver.internal.order;

import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.solver.internal.weights.Weights;

/**
 * The cost by which the solutions of one equation are ranked: a weighted sum of measures of D, scaled so that e to the
 * minus cost is proportional to the chance that D is the expected answer. Not thread-safe.
 */
@SuppressWarnings("EnumOrdinal") // The weights are read in the order of the measures.
final class OrderCost {
    // For letters and sub-words, beside the whole of their fluency: round numbers, chosen on inflection tables.
    private static final double LETTER_PIECE = 3;
    private static final double LETTER_SHIFT = 0.5;

    private static final double[] WORD_WEIGHTS = Weights.of(Weights.ORDER, Measure.values());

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
        return onWords
                ? -Weights.sum(WORD_WEIGHTS, measures(d, degree, budget))
                : fluency.cost(d, budget) + LETTER_PIECE * degree + LETTER_SHIFT * shift(d);
    }

    /** The value of each {@link Measure}, for an order of words. */
    double[] measures(int[] d, int degree, StepBudget budget) {
        double[] values = new double[WORD_WEIGHTS.length];
        int changed = uneditedPairs.differenceFrom(new NeighbourPairs(d, equation.types));
        values[Measure.FLUENCY.ordinal()] = fluency.cost(d, budget);
        values[Measure.PIECES.ordinal()] = degree;
        values[Measure.SHIFT.ordinal()] = shift(d);
        values[Measure.SCATTER.ordinal()] = Math.abs(changed - changedInA);
        values[Measure.END_NOT_KEPT.ordinal()] = endsNotKept(d);
        if (movesWords) {
            values[Measure.END_OF_A_MOVE.ordinal()] = endsNotChanged(d) + endsNotKept(d);
        }
        measureJoins(values, d, budget);
        return values;
    }

    private double shift(int[] d) {
        return EditShift.of(equation.a, equation.b, equation.c, d)
                + EditShift.of(equation.a, equation.c, equation.b, d);
    }

    /**
     * Fluency alone would rather part two words that seldom meet than put a word where it belongs, since the corpus
     * often holds C itself. So the joins are also judged on their own.
     */
    private void measureJoins(double[] values, int[] d, StepBudget budget) {
        boolean afterJoin = false;
        for (int at = 0; at <= d.length; at++) {
            boolean isJoin = fluency.isJoin(d, at);
            if (isJoin) {
                values[Measure.JOINS.ordinal()]++;
                values[Measure.PAIR_AFFINITY.ordinal()] += fluency.affinity(d, at, 2, budget);
            }
            if (at > 0 && (isJoin || afterJoin)) {
                values[Measure.TRIPLE_AFFINITY.ordinal()] += fluency.affinity(d, at, 3, budget);
            }
            afterJoin = isJoin;
        }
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

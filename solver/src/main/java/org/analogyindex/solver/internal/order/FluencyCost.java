package org.analogyindex.solver.internal.order;

import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.solver.internal.corpus.NgramModel;
import org.jspecify.annotations.Nullable;

/**
 * How badly an order of D's tokens reads, as a cost in nats. Not thread-safe: it serves one equation.
 *
 * <p>Under a corpus, a token costs what the {@link NgramModel} says. With or without a corpus, there is a small price
 * for two neighbours that are neighbours in neither B nor C.
 */
final class FluencyCost {
    private static final double COST_OF_A_NEW_PAIR = 0.25;

    private static final int STEPS_A_TOKEN = 16;

    /** The id of the start and of the end of a sentence. */
    private final int boundary;

    final NeighbourPairs inB;
    final NeighbourPairs inC;
    private final @Nullable NgramModel model;
    private final long[] weights;

    FluencyCost(Equation equation, @Nullable Ngrams corpus) {
        boundary = equation.types;
        inB = new NeighbourPairs(equation.b, boundary);
        inC = new NeighbourPairs(equation.c, boundary);
        model = corpus == null ? null : new NgramModel(corpus);
        weights = new long[boundary + 1];
        for (int token = 0; model != null && token < boundary; token++) {
            weights[token] = model.weight(equation.vocabulary.text(token));
        }
        weights[boundary] = Ngrams.BOUNDARY;
    }

    /** The cost of a whole sentence. */
    double cost(int[] d, StepBudget budget) {
        double cost = 0;
        for (int at = 0; at <= d.length; at++) {
            cost += cost(d, at, token(d, at), budget);
        }
        return cost;
    }

    /** The cost of a token after the first {@code end} tokens of D. */
    double cost(int[] d, int end, int token, StepBudget budget) {
        budget.spend(STEPS_A_TOKEN);
        boolean known = areNeighbours(token(d, end - 1), token);
        return (known ? 0 : COST_OF_A_NEW_PAIR) + (model == null ? 0 : model.surprise(weights, d, end, token, budget));
    }

    /** Whether the token at that position of D, or its end, follows one that it follows in neither B nor C. */
    boolean isJoin(int[] d, int at) {
        return !areNeighbours(token(d, at - 1), token(d, at));
    }

    /** The {@link NgramModel#affinity} of the two or three tokens of D that end at that position. */
    double affinity(int[] d, int at, int length, StepBudget budget) {
        if (model == null) {
            return 0;
        }
        long[] run = new long[length];
        for (int i = 0; i < length; i++) {
            run[i] = weights[token(d, at - length + 1 + i)];
        }
        return model.affinity(run, budget);
    }

    private boolean areNeighbours(int first, int second) {
        return inC.has(first, second) || inB.has(first, second);
    }

    private int token(int[] d, int at) {
        return at < 0 || at == d.length ? boundary : d[at];
    }

    /** The cost of a token with no context. */
    double costAlone(int token, StepBudget budget) {
        return model == null ? 0 : model.surpriseAlone(weights[token], budget);
    }
}

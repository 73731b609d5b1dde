package org.analogyindex.solver.internal.order;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.core.internal.StepBudget;

/**
 * Proposes orders of D's tokens, whether or not they have a factorisation, by a beam search from left to right.
 *
 * <p>The counts fix which tokens D has, and the distances fix the length of its longest common subsequence (LCS) with B
 * and with C. A prefix is dropped once either length is passed or out of reach. Of the rest, the most fluent stay in the
 * beam. A beam that never had to drop any other prefix has seen every solution.
 */
final class OrderSearch {
    private static final int STEPS_TO_SORT = 48;

    private final Equation equation;
    private final FluencyCost fluency;
    private final RankedSolutions candidates;
    private final StepBudget budget;
    private final int commonWithB;
    private final int commonWithC;
    private final int[] unused;

    /**
     * The start of a D.
     *
     * <p>{@code left} counts the tokens still to place. {@code withB[p]} is the LCS of the prefix and the first p tokens
     * of B.
     */
    @SuppressWarnings("ArrayRecordComponent") // Prefixes are never compared.
    private record Prefix(int[] tokens, int[] left, int[] withB, int[] withC, double cost) {}

    /** A prefix and one more token. */
    private record Step(Prefix from, int token, double cost) {}

    OrderSearch(Equation equation, FluencyCost fluency, RankedSolutions candidates, StepBudget budget) {
        this.equation = equation;
        this.fluency = fluency;
        this.candidates = candidates;
        this.budget = budget;
        commonWithB = equation.commonWithB();
        commonWithC = equation.commonWithC();
        unused = new int[equation.types];
    }

    /** The width of a beam that takes roughly that many steps, at most. */
    static long widthFor(long steps, Equation equation) {
        return steps / Math.max(1, 4L * STEPS_TO_SORT * equation.length * equation.types);
    }

    /**
     * Searches with a beam of that width, and says whether it saw every solution.
     *
     * @param leastDegree what is known of the degree of solutions that have not been proposed yet
     */
    boolean search(int width, int leastDegree) {
        boolean whole = true;
        List<Prefix> beam = List.of(new Prefix(
                new int[equation.length],
                equation.counts,
                new int[equation.b.length + 1],
                new int[equation.c.length + 1],
                0));
        for (int at = 0; at < equation.length && !beam.isEmpty(); at++) {
            List<Step> steps = steps(beam, at);
            beam = new ArrayList<>();
            for (Step step : steps) {
                if (beam.size() == width) {
                    whole = false;
                    break;
                }
                if (!budget.spend(32 + 3L * (equation.b.length + equation.c.length) + equation.types)) {
                    return false;
                }
                extend(step, at, beam);
            }
        }
        for (Prefix complete : beam) {
            candidates.offer(complete.tokens, leastDegree, budget);
        }
        return whole && !budget.isSpent();
    }

    /** Every way to add a token, cheapest first. */
    private List<Step> steps(List<Prefix> beam, int at) {
        List<Step> steps = new ArrayList<>();
        for (Prefix prefix : beam) {
            budget.spend(equation.types);
            for (int token = 0; token < equation.types; token++) {
                if (prefix.left[token] > 0 && budget.spend(STEPS_TO_SORT)) {
                    // Every order pays for the same tokens in the end. Without this discount for a token's rarity, the
                    // beam would fill with prefixes that only put the rare ones off.
                    double cost = fluency.cost(prefix.tokens, at, token, budget) - fluency.costAlone(token, budget);
                    steps.add(new Step(prefix, token, prefix.cost + cost));
                }
            }
        }
        steps.sort(Comparator.comparingDouble(Step::cost));
        return steps;
    }

    private void extend(Step step, int at, List<Prefix> beam) {
        Prefix from = step.from();
        int[] withB = grown(from.withB, equation.b, step.token());
        if (!canEndWith(commonWithB, withB, equation.b, step)) {
            return;
        }
        int[] withC = grown(from.withC, equation.c, step.token());
        if (canEndWith(commonWithC, withC, equation.c, step)) {
            Prefix prefix = new Prefix(from.tokens.clone(), from.left.clone(), withB, withC, step.cost());
            prefix.tokens[at] = step.token();
            prefix.left[step.token()]--;
            beam.add(prefix);
        }
    }

    /** The next row of the usual LCS table. */
    private static int[] grown(int[] row, int[] mean, int token) {
        int[] next = new int[row.length];
        for (int p = 0; p < mean.length; p++) {
            next[p + 1] = mean[p] == token ? row[p] + 1 : Math.max(next[p], row[p + 1]);
        }
        return next;
    }

    /**
     * Whether the LCS with {@code mean} may still come to {@code target}. Any common subsequence splits at some p into a
     * part in the prefix, at most row[p] long, and a part in the tokens left, which is no longer than the number of them
     * that the mean holds from p on; and at least one token long, if the mean holds any.
     */
    private boolean canEndWith(int target, int[] row, int[] mean, Step step) {
        System.arraycopy(step.from().left, 0, unused, 0, unused.length);
        unused[step.token()]--;
        int shared = 0;
        int most = row[mean.length];
        int least = most;
        for (int p = mean.length - 1; p >= 0; p--) {
            if (unused[mean[p]]-- > 0) {
                shared++;
                most = Math.max(most, row[p] + shared);
                least = Math.max(least, row[p] + 1);
            }
        }
        return least <= target && target <= most;
    }
}

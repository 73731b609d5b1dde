package org.analogyindex.solver.internal.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Factorisation.Piece;

/**
 * Collects what the searches propose for D, keeps each solution once, and ranks them by {@link OrderCost}. Not
 * thread-safe.
 */
final class RankedSolutions {
    private static final int STEPS_TO_REMEMBER = 128;

    /** About how often the expected answer is not among the solutions that are found first. */
    private static final double SHARE_OF_LATER_ROUNDS = 0.01;

    /** An order of D's tokens. */
    static final class Candidate {
        final int[] tokens;

        /** The pieces that it was built from, if it was. */
        List<Piece> pieces = List.of();

        /** Its share of the chance that any solution is the expected answer; set when it is taken. */
        double share;

        private final int degree;
        private double cost;

        private Candidate(int[] tokens, int degree) {
            this.tokens = tokens;
            this.degree = degree;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Candidate that && Arrays.equals(tokens, that.tokens);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(tokens);
        }
    }

    private final Equation equation;
    private final OrderCost costs;
    private final Set<Candidate> seen = new HashSet<>();
    private List<Candidate> fresh = new ArrayList<>();

    /** What the shares of the next solutions to be taken add up to. */
    private double shareLeft = 1;

    RankedSolutions(Equation equation, OrderCost costs) {
        this.equation = equation;
        this.costs = costs;
    }

    /**
     * Keeps a copy of D, if it is new and satisfies the definition.
     *
     * @param degree what D's degree is at least, if D is new
     * @return the candidate, if it was kept
     */
    Optional<Candidate> offer(int[] d, int degree, StepBudget budget) {
        budget.spend(STEPS_TO_REMEMBER + 4L * d.length);
        Candidate candidate = new Candidate(d.clone(), degree);
        if (seen.add(candidate) && equation.isSolvedBy(d, budget)) {
            candidate.cost = costs.of(d, degree, budget);
            fresh.add(candidate);
            return Optional.of(candidate);
        }
        return Optional.empty();
    }

    boolean hasFresh() {
        return !fresh.isEmpty();
    }

    /** Whether some solution that is not yet taken starts and ends as the question suggests. */
    boolean hasFreshWithLikeEnds() {
        return fresh.stream().anyMatch(candidate -> costs.endsNotChanged(candidate.tokens) == 0);
    }

    double[] measures(Candidate candidate, StepBudget budget) {
        return costs.measures(candidate.tokens, candidate.degree, budget);
    }

    /** The solutions kept since the last call, best first; on a tie, the first proposed. */
    List<Candidate> takeFresh() {
        List<Candidate> taken = fresh;
        fresh = new ArrayList<>();
        taken.sort(Comparator.comparingDouble(candidate -> candidate.cost));
        double total = 0;
        for (Candidate candidate : taken) {
            candidate.share = StrictMath.exp(taken.get(0).cost - candidate.cost);
            total += candidate.share;
        }
        for (Candidate candidate : taken) {
            candidate.share *= shareLeft * (1 - SHARE_OF_LATER_ROUNDS) / total;
        }
        shareLeft *= SHARE_OF_LATER_ROUNDS;
        return taken;
    }
}

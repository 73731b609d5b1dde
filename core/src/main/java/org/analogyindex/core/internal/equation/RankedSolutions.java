package org.analogyindex.core.internal.equation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.analogyindex.core.internal.equation.Factorisation.Piece;

/**
 * Collects what the searches propose for D, keeps each solution once, and ranks them by a cost in nats: {@link FluencyCost},
 * plus a price for each piece and for {@link EditShift}. Not thread-safe.
 */
final class RankedSolutions {
    // Round numbers, chosen on German and French sentences and on inflection tables.
    private static final double COST_OF_A_PIECE = 3;
    private static final double COST_OF_DRIFT = 0.5;

    private static final int STEPS_TO_REMEMBER = 128;

    /** An order of D's tokens. */
    static final class Candidate {
        final int[] tokens;

        /** The pieces that it was built from, if it was. */
        List<Piece> pieces = List.of();

        private double cost;

        private Candidate(int[] tokens) {
            this.tokens = tokens;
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
    private final FluencyCost fluency;
    private final Set<Candidate> seen = new HashSet<>();
    private List<Candidate> fresh = new ArrayList<>();

    RankedSolutions(Equation equation, FluencyCost fluency) {
        this.equation = equation;
        this.fluency = fluency;
    }

    /**
     * Keeps a copy of D, if it is new and satisfies the definition.
     *
     * @param degree what D's degree is at least, if D is new
     * @return the candidate, if it was kept
     */
    Optional<Candidate> offer(int[] d, int degree, StepBudget budget) {
        budget.spend(STEPS_TO_REMEMBER + 4L * d.length);
        Candidate candidate = new Candidate(d.clone());
        if (seen.add(candidate) && equation.isSolvedBy(d, budget)) {
            double drift = EditShift.of(equation.a, equation.b, equation.c, d)
                    + EditShift.of(equation.a, equation.c, equation.b, d);
            candidate.cost = fluency.cost(d, budget) + COST_OF_A_PIECE * degree + COST_OF_DRIFT * drift;
            fresh.add(candidate);
            return Optional.of(candidate);
        }
        return Optional.empty();
    }

    boolean hasFresh() {
        return !fresh.isEmpty();
    }

    /** The solutions kept since the last call, best first; on a tie, the first proposed. */
    List<Candidate> takeFresh() {
        List<Candidate> taken = fresh;
        fresh = new ArrayList<>();
        taken.sort(Comparator.comparingDouble(candidate -> candidate.cost));
        return taken;
    }
}

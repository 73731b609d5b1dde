package org.analogyindex.solver.internal.order;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Factorisation;
import org.analogyindex.core.internal.formal.FewestPieces;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.solver.internal.order.RankedSolutions.Candidate;
import org.jspecify.annotations.Nullable;

/**
 * Gives the solutions of {@code A : B :: C : ?} one by one, best first. Each satisfies the definition. Not thread-safe.
 *
 * <p>Solutions are found in rounds, and ranked within each, so asking for more never changes the first ones. The first
 * round takes those of the lowest degree. Under a corpus, it also takes the next degree and the most fluent orders of
 * any degree or none, since the corpus can tell when they read better. So it does for words with no corpus, if the
 * lowest degree only gives sentences that start or end oddly. Later rounds take higher degrees, and then ever
 * more orders, until all have been seen or the budget is spent.
 */
public final class OrderSolver {
    // Together, about half a second. The first lets three pieces be tried on sentences of the greatest length.
    private static final long STEPS_FOR_PIECES = 160_000_000;
    private static final long STEPS_FOR_ORDERS = 80_000_000;

    /** How many degrees are tried in turn, from the lowest that has a factorisation. Each has many times more. */
    private static final int DEGREES = 4;

    private static final int FIRST_BEAM = 16;
    private static final int BEAM_GROWTH = 4;

    /** Ample for the letters of a word, of which one question may try hundreds. */
    private static final long STEPS_FOR_A_WORD = 100_000;

    /**
     * A fourth term, D, and the pieces of the analogy that it makes.
     *
     * @param score the estimated chance that this order of the tokens is the expected one
     */
    public record Term(List<String> tokens, Factorisation factorisation, double score) {}

    private final Equation equation;
    private final Optional<String> obstacle;
    private final boolean hasCorpus;
    private final FluencyCost fluency;
    private final RankedSolutions candidates;
    private final boolean onWords;
    private final StepBudget pieceBudget;
    private final StepBudget orderBudget = new StepBudget(STEPS_FOR_ORDERS);
    private final PieceSearch pieces;
    private final boolean anyOrder;

    private Iterator<Candidate> round = Collections.emptyIterator();
    private boolean firstRound = true;
    private int degreesLeft = DEGREES;
    private int beam;
    private boolean sawAll;

    private OrderSolver(Equation equation, @Nullable Ngrams corpus, boolean onWords, boolean anyOrder) {
        this.equation = equation;
        this.onWords = onWords;
        pieceBudget = new StepBudget(anyOrder ? STEPS_FOR_PIECES : STEPS_FOR_A_WORD);
        this.anyOrder = anyOrder;
        obstacle = equation.obstacle();
        sawAll = obstacle.isPresent();
        beam = (int) Math.max(1, Math.min(FIRST_BEAM, OrderSearch.widthFor(STEPS_FOR_ORDERS / 2, equation)));
        hasCorpus = corpus != null;
        fluency = new FluencyCost(equation, corpus);
        candidates = new RankedSolutions(equation, new OrderCost(equation, fluency, onWords));
        pieces = new PieceSearch(equation, candidates, pieceBudget);
    }

    /** A solver for tokens that are words. It ranks with the help of a corpus, if there is one. */
    public static OrderSolver onWords(List<String> a, List<String> b, List<String> c, @Nullable Ngrams corpus) {
        return new OrderSolver(new Equation(a, b, c), corpus, true, true);
    }

    /** The same for tokens that are letters or sub-words. */
    public static OrderSolver onLetters(List<String> a, List<String> b, List<String> c, @Nullable Ngrams corpus) {
        return new OrderSolver(new Equation(a, b, c), corpus, false, true);
    }

    /** A solver for one word's letters. It tries the lowest few degrees, and never shuffles to make distances fit. */
    public static OrderSolver byPieces(List<String> a, List<String> b, List<String> c) {
        return new OrderSolver(new Equation(a, b, c), null, false, false);
    }

    /** The next best solution, if one can be found. */
    public Optional<Term> next() {
        if (!round.hasNext()) {
            search();
            round = candidates.takeFresh().iterator();
        }
        return round.hasNext() ? Optional.of(solution(round.next())) : Optional.empty();
    }

    /** In place of {@link #next}: the orders of words that are ranked first, each with its {@link Measure}s. */
    public Map<List<String>, double[]> measuresOfFirstRound() {
        search();
        Map<List<String>, double[]> measures = new HashMap<>();
        candidates.takeFresh().forEach(each -> measures.put(texts(each), candidates.measures(each, orderBudget)));
        return measures;
    }

    /** Whether a budget has run out so far, so that better or further solutions may have been missed. */
    public boolean cutShort() {
        return orderBudget.isSpent() || (pieceBudget.isSpent() && !sawAll);
    }

    /** Why there is no solution, for when the first {@link #next} gave none. */
    public String whyNone() {
        if (obstacle.isPresent()) {
            return obstacle.get();
        }
        return cutShort()
                ? "the work budget ran out before a solution was found"
                : "no order of the tokens that D must have satisfies the definition";
    }

    private void search() {
        if (!sawAll) {
            equation.onlyOrder().ifPresent(d -> {
                candidates.offer(d, 1, orderBudget);
                sawAll = true;
            });
        }
        while (!candidates.hasFresh() && canTryPieces()) {
            tryPieces();
        }
        if (firstRound && candidates.hasFresh() && (hasCorpus || (onWords && !candidates.hasFreshWithLikeEnds()))) {
            if (canTryPieces()) {
                tryPieces();
            }
            if (canTryOrders()) {
                tryOrders();
            }
        }
        firstRound = false;
        while (!candidates.hasFresh() && canTryOrders()) {
            tryOrders();
        }
    }

    private boolean canTryPieces() {
        return !sawAll && degreesLeft > 0 && pieces.canAdvance();
    }

    private void tryPieces() {
        pieces.advance();
        if (pieces.hasProposed()) {
            degreesLeft--;
        }
    }

    private boolean canTryOrders() {
        return anyOrder && !sawAll && !orderBudget.isSpent();
    }

    private void tryOrders() {
        sawAll = new OrderSearch(equation, fluency, candidates, orderBudget).search(beam, pieces.pieces() + 1);
        beam *= BEAM_GROWTH;
    }

    private List<String> texts(Candidate candidate) {
        List<String> tokens = new ArrayList<>(candidate.tokens.length);
        for (int token : candidate.tokens) {
            tokens.add(equation.vocabulary.text(token));
        }
        return Collections.unmodifiableList(tokens);
    }

    private Term solution(Candidate candidate) {
        Factorisation factorisation = candidate.pieces.isEmpty()
                ? new FewestPieces(equation.a, equation.b, equation.c, candidate.tokens, orderBudget).search()
                : new Factorisation(candidate.pieces, false);
        return new Term(texts(candidate), factorisation, candidate.share);
    }
}

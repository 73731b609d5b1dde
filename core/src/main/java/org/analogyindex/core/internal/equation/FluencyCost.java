package org.analogyindex.core.internal.equation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How badly an order of D's tokens reads, as a cost in nats. Not thread-safe: it serves one equation.
 *
 * <p>Under a corpus, a token costs -ln of its probability after the tokens before it. Each context's counts are blended
 * with the estimate from the next shorter one, much as in Witten-Bell smoothing, with the square root of a context's
 * count standing in for the number of types that follow it. With or without a corpus, there is a small price for two
 * neighbours that are neighbours in neither B nor C.
 */
final class FluencyCost {
    private static final double COST_OF_A_NEW_PAIR = 0.25;
    private static final double SMOOTHING = 2;

    private static final int STEPS_A_TOKEN = 16;
    private static final int STEPS_A_COUNT = 16;
    private static final int STEPS_A_BUCKET = 400;

    /** The id of the start and of the end of a sentence. */
    private final int boundary;

    /** The pairs of neighbours in B and C, sorted. */
    private final long[] pairs;

    private final @Nullable Ngrams corpus;
    private final long[] weights;
    private final int order;
    private final Map<Long, Integer> counts = new HashMap<>();

    FluencyCost(Equation equation, @Nullable Ngrams corpus) {
        this.corpus = corpus;
        boundary = equation.types;
        pairs = new long[equation.b.length + equation.c.length + 2];
        addPairs(equation.b, 0);
        addPairs(equation.c, equation.b.length + 1);
        Arrays.sort(pairs);
        order = corpus == null ? 0 : corpus.count(Ngrams.ORDER);
        weights = new long[boundary + 1];
        for (int token = 0; corpus != null && token < boundary; token++) {
            weights[token] = corpus.weight(equation.vocabulary.text(token));
        }
        weights[boundary] = Ngrams.BOUNDARY;
    }

    private void addPairs(int[] sentence, int offset) {
        for (int at = 0; at <= sentence.length; at++) {
            pairs[offset + at] = pair(token(sentence, at - 1), token(sentence, at));
        }
    }

    private static long pair(int first, int second) {
        return (long) first << 32 | second;
    }

    private int token(int[] sentence, int at) {
        return at < 0 || at == sentence.length ? boundary : sentence[at];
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
        boolean known = Arrays.binarySearch(pairs, pair(token(d, end - 1), token)) >= 0;
        return (known ? 0 : COST_OF_A_NEW_PAIR) + surprise(d, end, token, order - 1, budget);
    }

    /** The cost of a token with no context. */
    double costAlone(int token, StepBudget budget) {
        return surprise(new int[0], 0, token, 0, budget);
    }

    private double surprise(int[] d, int end, int token, int longestContext, StepBudget budget) {
        if (corpus == null) {
            return 0;
        }
        long context = Ngrams.EMPTY;
        long ngram = Ngrams.prepend(context, weights[token]);
        double probability = (count(corpus, ngram, budget) + 1.0) / (count(corpus, context, budget) + 2.0);
        for (int at = end - 1; at >= Math.max(-1, end - longestContext); at--) {
            long weight = weights[token(d, at)];
            context = Ngrams.prepend(context, weight);
            ngram = Ngrams.prepend(ngram, weight);
            int seen = count(corpus, context, budget);
            if (seen == 0) {
                break;
            }
            double unseen = SMOOTHING * Math.sqrt(seen);
            probability = (Math.min(seen, count(corpus, ngram, budget)) + unseen * probability) / (seen + unseen);
        }
        return -StrictMath.log(probability); // Strict, so that ties fall alike on every machine.
    }

    private int count(Ngrams ngrams, long hash, StepBudget budget) {
        budget.spend(STEPS_A_COUNT);
        Integer count = counts.get(hash);
        if (count == null) {
            budget.spend(STEPS_A_BUCKET);
            count = ngrams.count(hash);
            counts.put(hash, count);
        }
        return count;
    }
}

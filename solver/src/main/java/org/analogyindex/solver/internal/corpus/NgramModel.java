package org.analogyindex.solver.internal.corpus;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.ngrams.Ngrams;

/**
 * How surprising tokens are under a corpus's {@link Ngrams}, in nats. It remembers the counts that it reads, so it
 * serves one question and is not thread-safe.
 *
 * <p>A token costs -ln of its probability after the tokens before it. Each context's counts are blended with the
 * estimate from the next shorter one, much as in Witten-Bell smoothing, with the square root of a context's count
 * standing in for the number of types that follow it.
 */
public final class NgramModel {
    private static final double SMOOTHING = 2;

    private static final int STEPS_A_COUNT = 16;
    private static final int STEPS_A_BUCKET = 400;
    private static final int USUAL_COUNTS = 64;

    private final Ngrams corpus;
    private final int order;
    private final Long2IntMap counts = new Long2IntOpenHashMap(USUAL_COUNTS);
    private final StepBudget unlimited = new StepBudget(Long.MAX_VALUE);

    public NgramModel(Ngrams corpus) {
        this.corpus = corpus;
        order = corpus.count(Ngrams.ORDER);
    }

    /** How often one token follows another. The empty string stands for the start or the end of a sentence. */
    public int pairCount(String first, String second) {
        return count(Ngrams.prepend(Ngrams.prepend(Ngrams.EMPTY, weight(second)), weight(first)), unlimited);
    }

    /** The {@linkplain #affinity(long[], StepBudget) affinity} of one token for the next. */
    public double affinity(String first, String second) {
        return affinity(new long[] {weight(first), weight(second)}, unlimited);
    }

    /** The cost of a whole sentence. */
    public double cost(List<String> sentence) {
        return cost(sentence, 0, sentence.size() + 1);
    }

    /** The cost of the tokens from one position up to another. The position after the last token is the end. */
    private double cost(List<String> tokens, int from, int to) {
        long[] weights = new long[tokens.size() + 1];
        Arrays.setAll(weights, at -> at == tokens.size() ? Ngrams.BOUNDARY : weight(tokens.get(at)));
        int[] ids = IntStream.range(0, weights.length).toArray();
        double cost = 0;
        for (int at = from; at < to; at++) {
            cost += surprise(weights, ids, at, at, unlimited);
        }
        return cost;
    }

    public long weight(String token) {
        return token.isEmpty() ? Ngrams.BOUNDARY : corpus.weight(token);
    }

    /** The cost of a token after the first {@code end} tokens of a sentence. Tokens are indexes into the weights. */
    public double surprise(long[] weights, int[] sentence, int end, int token, StepBudget budget) {
        long context = Ngrams.EMPTY;
        long ngram = Ngrams.prepend(context, weights[token]);
        double probability = probabilityAlone(weights[token], budget);
        for (int at = end - 1; at >= Math.max(-1, end - order + 1); at--) {
            long weight = at < 0 ? Ngrams.BOUNDARY : weights[sentence[at]];
            context = Ngrams.prepend(context, weight);
            ngram = Ngrams.prepend(ngram, weight);
            int seen = count(context, budget);
            if (seen == 0) {
                break;
            }
            double unseen = SMOOTHING * Math.sqrt(seen);
            probability = (Math.min(seen, count(ngram, budget)) + unseen * probability) / (seen + unseen);
        }
        return -StrictMath.log(probability); // Strict, so that ties fall alike on every machine.
    }

    /**
     * The logarithm of how much more often the corpus has a run of tokens than its two shorter runs would lead one to
     * expect. Half a sighting is added to both numbers, so it is near 0 where the corpus says little.
     */
    public double affinity(long[] run, StepBudget budget) {
        int n = run.length;
        double expected = (double) count(run, 0, n - 1, budget)
                * count(run, 1, n, budget)
                / Math.max(1, count(run, 1, n - 1, budget));
        return StrictMath.log((count(run, 0, n, budget) + 0.5) / (expected + 0.5));
    }

    private int count(long[] run, int from, int to, StepBudget budget) {
        long hash = Ngrams.EMPTY;
        for (int at = to - 1; at >= from; at--) {
            hash = Ngrams.prepend(hash, run[at]);
        }
        return count(hash, budget);
    }

    /** The cost of a token with no context. */
    public double surpriseAlone(long weight, StepBudget budget) {
        return -StrictMath.log(probabilityAlone(weight, budget));
    }

    private double probabilityAlone(long weight, StepBudget budget) {
        return (count(Ngrams.prepend(Ngrams.EMPTY, weight), budget) + 1.0) / (count(Ngrams.EMPTY, budget) + 2.0);
    }

    private int count(long hash, StepBudget budget) {
        budget.spend(STEPS_A_COUNT);
        int count = counts.getOrDefault(hash, -1);
        if (count < 0) {
            budget.spend(STEPS_A_BUCKET);
            count = corpus.count(hash);
            counts.put(hash, count);
        }
        return count;
    }
}

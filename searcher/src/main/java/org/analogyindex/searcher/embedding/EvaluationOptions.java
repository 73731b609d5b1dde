package org.analogyindex.searcher.embedding;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.Parallel;

/**
 * How to evaluate. Results never depend on the number of threads.
 *
 * @param methods the methods to score; the baselines are always added
 * @param top the k of top-k
 * @param analogies the most analogies of the index to ask; past this, a uniform sample is asked
 * @param edits how many of the commonest edits get a row of their own
 * @param seed the seed of the sample, the bootstrap and the random bag of words
 */
public record EvaluationOptions(List<Method> methods, int top, int analogies, int edits, long seed, int threads) {
    /** The most analogies that can be asked in one run. */
    private static final int MOST_ANALOGIES = 1_000_000;

    public static final EvaluationOptions DEFAULT = new EvaluationOptions(
            List.of(Method.ADD, Method.MULTIPLY, Method.AVERAGE, Method.DIRECTION),
            10,
            100_000,
            10,
            0,
            Parallel.allCores());

    public EvaluationOptions {
        methods = methods.stream().filter(m -> !m.isBaseline()).distinct().toList();
        if (methods.isEmpty()) {
            throw new BadInputException("name a method that is no baseline, such as 3cosadd");
        }
        if (top < 1 || edits < 0) {
            throw new BadInputException("--top must be 1 or more, and --edits 0 or more");
        }
        if (threads < 1 || threads > Limits.THREADS) {
            throw new BadInputException("--threads must be from 1 to " + Limits.THREADS);
        }
        if (analogies < 1 || analogies > MOST_ANALOGIES) {
            throw new BadInputException("the sample must have from 1 to 1,000,000 analogies");
        }
    }
}

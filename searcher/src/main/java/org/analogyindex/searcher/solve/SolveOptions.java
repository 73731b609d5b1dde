package org.analogyindex.searcher.solve;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;

/**
 * Which answers to give. Start from {@link #DEFAULT}.
 *
 * @param top how many at most: attested ones, then generated ones to make up the number
 * @param attestedOnly whether to give only sentences of the corpus
 * @param minScore the least score of an answer that is given. If it is empty, the floor is 0.1, or higher for an answer
 *     with a word that the corpus lacks, and further orders of an answer's words are given whatever they score.
 */
@RecordBuilder
public record SolveOptions(OptionalInt top, boolean attestedOnly, OptionalDouble minScore)
        implements SolveOptionsBuilder.With {
    /** Every attested answer or, if there is none, the best generated one. */
    public static final SolveOptions DEFAULT = new SolveOptions(OptionalInt.empty(), false, OptionalDouble.empty());

    /** The most answers that can be asked for. */
    public static final int MOST_ANSWERS = 1000;

    public SolveOptions {
        if (minScore.isPresent() && !(minScore.getAsDouble() >= 0 && minScore.getAsDouble() <= 1)) {
            throw new BadInputException(
                    "min_score", "the least score must be from 0 to 1, not " + minScore.getAsDouble(), null);
        }
        top.ifPresent(answers -> Limits.requireRange("top", answers, 1, MOST_ANSWERS));
    }

    public SolveOptions withTop(int value) {
        return withTop(OptionalInt.of(value));
    }

    public SolveOptions withMinScore(double value) {
        return withMinScore(OptionalDouble.of(value));
    }
}

package org.analogyindex.searcher.solve;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.analogyindex.core.BadInputException;

/**
 * Which answers to give. Start from {@link #DEFAULT}.
 *
 * @param top how many at most: attested ones, then generated ones to make up the number
 * @param attestedOnly whether to give only sentences of the corpus
 * @param minScore the least score of an answer that is given; if empty, {@link #FLOOR} and {@link #FLOOR_FOR_NEW_WORDS}
 */
public record SolveOptions(OptionalInt top, boolean attestedOnly, OptionalDouble minScore) {
    /** Every attested answer or, if there is none, the best generated one. */
    public static final SolveOptions DEFAULT = new SolveOptions(OptionalInt.empty(), false, OptionalDouble.empty());

    /** The most answers that can be asked for. */
    public static final int MOST_ANSWERS = 1000;

    /** The least score of an answer, unless another is set. Further orders of an answer's words may score less. */
    public static final double FLOOR = 0.1;

    /** The same for an answer with a word that is in neither the question nor the corpus. */
    public static final double FLOOR_FOR_NEW_WORDS = 0.5;

    public SolveOptions {
        if (minScore.isPresent() && !(minScore.getAsDouble() >= 0 && minScore.getAsDouble() <= 1)) {
            throw new BadInputException(
                    "min_score", "the least score must be from 0 to 1, not " + minScore.getAsDouble(), null);
        }
        if (top.isPresent() && (top.getAsInt() < 1 || top.getAsInt() > MOST_ANSWERS)) {
            throw new BadInputException(
                    "top", "the number of answers must be from 1 to " + MOST_ANSWERS + ", not " + top.getAsInt(), null);
        }
    }

    public SolveOptions withTop(int value) {
        return new SolveOptions(OptionalInt.of(value), attestedOnly, minScore);
    }

    public SolveOptions withAttestedOnly(boolean value) {
        return new SolveOptions(top, value, minScore);
    }

    public SolveOptions withMinScore(double value) {
        return new SolveOptions(top, attestedOnly, OptionalDouble.of(value));
    }
}

package org.analogyindex.searcher.solve;

import java.util.OptionalInt;
import org.analogyindex.core.BadInputException;

/**
 * Which answers to give. Start from {@link #DEFAULT}.
 *
 * @param top how many at most: attested ones, then generated ones to make up the number
 * @param attestedOnly whether to generate nothing
 */
public record SolveOptions(OptionalInt top, boolean attestedOnly) {
    /** Every attested answer or, if there is none, the best generated one. */
    public static final SolveOptions DEFAULT = new SolveOptions(OptionalInt.empty(), false);

    /** The most answers that can be asked for. */
    public static final int MOST_ANSWERS = 1000;

    public SolveOptions {
        if (top.isPresent() && (top.getAsInt() < 1 || top.getAsInt() > MOST_ANSWERS)) {
            throw new BadInputException(
                    "top", "the number of answers must be from 1 to " + MOST_ANSWERS + ", not " + top.getAsInt(), null);
        }
    }

    public SolveOptions withTop(int value) {
        return new SolveOptions(OptionalInt.of(value), attestedOnly);
    }

    public SolveOptions withAttestedOnly(boolean value) {
        return new SolveOptions(top, value);
    }
}

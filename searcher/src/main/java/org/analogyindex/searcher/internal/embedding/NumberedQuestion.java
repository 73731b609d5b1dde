package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.stream.IntStream;

/**
 * A question in {@link TextNumbering}.
 *
 * @param answers the valid answers; C and the first of them are a pair of the group
 * @param neighbours in the multiple-choice form, the distractors that are near the answer
 * @param reorderings in that form, those that have the answer's tokens in another order
 */
public record NumberedQuestion(
        int a, int b, int c, IntList answers, QuestionGroup group, IntList neighbours, IntList reorderings) {
    public int d() {
        return answers.getInt(0);
    }

    /** The texts that need a vector if the question is to be asked. */
    public IntStream needs() {
        return IntStream.concat(IntStream.of(a, b, c, d()), distractors());
    }

    IntStream distractors() {
        return IntStream.concat(neighbours.intStream(), reorderings.intStream());
    }

    /** A, B and C, each once, but for any that is a valid answer. */
    IntStream wrongInputs() {
        return IntStream.of(a, b == a ? -1 : b, c == a || c == b ? -1 : c)
                .filter(id -> id >= 0 && !answers.contains(id));
    }
}

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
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
    /** A question that is in no cluster. */
    public static NumberedQuestion alone(int a, int b, int c, IntList answers, IntList neighbours) {
        return new NumberedQuestion(a, b, c, answers, new QuestionGroup(0, "", IntList.of()), neighbours, IntList.of());
    }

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

    public boolean hasChoices() {
        return !neighbours.isEmpty() || !reorderings.isEmpty();
    }

    boolean isInput(int id) {
        return id == a || id == b || id == c;
    }

    /** Whether a text competes with the answer when A, B and C are excluded. */
    boolean isRival(int id) {
        return !isInput(id) && !answers.contains(id);
    }

    /** A, B and C, each once, but for any that is a valid answer. */
    IntList wrongInputs() {
        IntList wrong = new IntArrayList(3);
        for (int id : new int[] {a, b, c}) {
            if (!answers.contains(id) && !wrong.contains(id)) {
                wrong.add(id);
            }
        }
        return wrong;
    }
}

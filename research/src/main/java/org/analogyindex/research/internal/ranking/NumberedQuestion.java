package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.analogyindex.searcher.internal.embedding.TextNumbering;
import org.jspecify.annotations.Nullable;

/**
 * A question as it is ranked and scored, with its texts in {@link TextNumbering}.
 *
 * @param answers the valid answers; C and the first of them are among the pairs
 * @param neighbours in the multiple-choice form, the distractors that are near the answer
 * @param reorderings in that form, those that have the answer's tokens in another order
 * @param pairs its cluster's pairs, in its own direction: first, second, first, second and so on. Questions with the same
 *     pairs share one list, so that their mean offset is computed once.
 */
public record NumberedQuestion(
        int a, int b, int c, IntList answers, IntList neighbours, IntList reorderings, IntList pairs, Labels labels) {
    /**
     * What scores are broken down by.
     *
     * @param unit the number of its named group, or else of its cluster: the unit of macro averages
     * @param group the name of its group, if it has one
     * @param edit the edit under which it is counted, whichever way it runs
     * @param phenomenon is found when it is first asked for, since that may take a lexicon
     * @param contrast the term in which the questions of its group differ, if a dataset names it
     */
    public record Labels(
            int unit,
            @Nullable String group,
            String edit,
            Supplier<String> phenomenon,
            @Nullable String contrast) {
        private static final Labels NONE = new Labels(0, null, "", () -> "", null);
    }

    /** A question that is in no cluster. */
    public static NumberedQuestion alone(int a, int b, int c, IntList answers, IntList neighbours) {
        return new NumberedQuestion(a, b, c, answers, neighbours, IntList.of(), IntList.of(), Labels.NONE);
    }

    public int d() {
        return answers.getInt(0);
    }

    /** The texts that need a vector if the question is to be asked. */
    public IntStream needs() {
        return IntStream.concat(IntStream.of(a, b, c, d()), distractors());
    }

    public boolean hasChoices() {
        return !neighbours.isEmpty() || !reorderings.isEmpty();
    }

    /** A triplet is the question whose A, B and C are all its anchor, so that 3cosadd is the cosine with that. */
    public boolean isTriplet() {
        return a == c && b == c && neighbours.size() == 1;
    }

    /** The question for a method that learns from all other pairs. It has no A : B, so only C is excluded. */
    NumberedQuestion withoutExample() {
        return new NumberedQuestion(c, c, c, answers, neighbours, reorderings, pairs, labels);
    }

    IntStream distractors() {
        return IntStream.concat(neighbours.intStream(), reorderings.intStream());
    }

    IntList inputs() {
        return IntList.of(a, b, c);
    }

    /** Whether a text competes with the answer when A, B and C are excluded. */
    boolean isRival(int id) {
        return id != a && id != b && id != c && !answers.contains(id);
    }
}

package org.analogyindex.research.evaluation;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A question from outside the index. Its sentences need not be indexed, nor form an analogy.
 *
 * @param answers the only answers that count; at least one
 * @param cluster its cluster, if it is known; if not, questions that share a pair, directly or through others, are one
 * @param neighbours in the multiple-choice form, the wrong choices
 * @param reorderings in that form, wrong choices that have the answer's tokens in another order
 * @param group the name of its group, which takes the cluster's place in macro averages and intervals
 * @param phenomenon its phenomenon, if it is known; if not, rules decide
 */
public record ListedQuestion(
        String a,
        String b,
        String c,
        List<String> answers,
        @Nullable Integer cluster,
        List<String> neighbours,
        List<String> reorderings,
        @Nullable String group,
        @Nullable String phenomenon) {
    public ListedQuestion {
        if (answers.isEmpty()) {
            throw new BadInputException("answers", "a question needs a right answer", null);
        }
    }

    /** {@code A : B :: C : D}, where only D counts. */
    public ListedQuestion(String a, String b, String c, String d) {
        this(a, b, c, List.of(d), null, List.of(), List.of(), null, null);
    }

    public ListedQuestion withAnswers(List<String> answers) {
        return new ListedQuestion(a, b, c, answers, cluster, neighbours, reorderings, group, phenomenon);
    }

    /** The same question as multiple choice, between its first answer and these. */
    public ListedQuestion withNeighbours(List<String> neighbours) {
        return new ListedQuestion(a, b, c, answers, cluster, neighbours, reorderings, group, phenomenon);
    }

    public ListedQuestion withGroup(@Nullable String group) {
        return new ListedQuestion(a, b, c, answers, cluster, neighbours, reorderings, group, phenomenon);
    }
}

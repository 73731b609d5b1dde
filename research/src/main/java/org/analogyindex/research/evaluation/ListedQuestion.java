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
 * @param row what else its row of a multiple-choice file says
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
        @Nullable String phenomenon,
        @Nullable Row row) {
    /**
     * A question as a file has it.
     *
     * @param choices the answer and the wrong choices, in the file's order
     * @param contrast in a dataset of grammar, the term in which the questions of its group differ
     */
    public record Row(
            @Nullable String id,
            List<String> choices,
            @Nullable String contrast) {}

    public ListedQuestion {
        if (answers.isEmpty()) {
            throw new BadInputException("answers", "a question needs a right answer", null);
        }
    }

    /** A question that comes from no file of multiple choice. */
    public ListedQuestion(
            String a,
            String b,
            String c,
            List<String> answers,
            @Nullable Integer cluster,
            List<String> neighbours,
            List<String> reorderings,
            @Nullable String group,
            @Nullable String phenomenon) {
        this(a, b, c, answers, cluster, neighbours, reorderings, group, phenomenon, null);
    }

    /** Whether the anchor is nearer to the positive than to the negative. It stands for A, B and C alike. */
    public static ListedQuestion triplet(String anchor, String positive, String negative) {
        return new ListedQuestion(anchor, anchor, anchor, positive).withNeighbours(List.of(negative));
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
        return new ListedQuestion(a, b, c, answers, cluster, neighbours, reorderings, group, phenomenon, row);
    }
}

package org.analogyindex.research.evaluation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question from outside the index. Its sentences need not be indexed, nor form an analogy.
 *
 * @param answers the only answers that count; at least one
 * @param cluster its cluster, if it is known; if not, questions that share a pair, directly or through others, are one
 * @param neighbours in the multiple-choice form, the distractors that are near the answer
 * @param reorderings in that form, those that have the answer's tokens in another order
 */
public record ListedQuestion(
        String a,
        String b,
        String c,
        List<String> answers,
        @Nullable Integer cluster,
        List<String> neighbours,
        List<String> reorderings) {
    /** {@code A : B :: C : D}, where only D counts. */
    public ListedQuestion(String a, String b, String c, String d) {
        this(a, b, c, List.of(d), null, List.of(), List.of());
    }
}

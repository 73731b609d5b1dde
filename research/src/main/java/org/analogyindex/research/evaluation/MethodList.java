package org.analogyindex.research.evaluation;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.searcher.embedding.Method;

/** Chooses the methods by which an encoder is scored on some questions. No row of the result is a copy of another. */
final class MethodList {
    private MethodList() {}

    /**
     * Those of the wanted methods that suit the questions, and then the ways of leaving terms out of 3cosadd.
     *
     * @param outside whether the questions are listed ones, rather than an index's own
     * @throws BadInputException if none suits, or if lrcos has no pairs to learn from
     */
    static List<Method> of(List<Method> wanted, List<NumberedQuestion> questions, boolean outside) {
        List<CandidateSet> sets = CandidateSet.of(questions);
        boolean choices = !sets.contains(CandidateSet.ALLOWED);
        // With only two pairs, the others' mean offset is B - A, and 3cosavg is 3cosadd.
        boolean morePairs = !choices
                && questions.stream().anyMatch(question -> question.pairs().size() > 4);
        if (wanted.contains(Method.LRCOS) && !(outside && morePairs)) {
            throw new BadInputException(
                    "methods",
                    "lrcos learns from the other pairs of a group",
                    Hint.of("give %s files of three pairs or more", Hint.option("questions")));
        }
        if (sets.contains(CandidateSet.TRIPLETS)) {
            return List.of(Method.COSINE);
        }
        List<Method> methods = new ArrayList<>(wanted);
        methods.removeIf(method -> method == Method.AVERAGE && !morePairs);
        if (methods.isEmpty()) {
            throw new BadInputException(
                    "methods",
                    "these questions have no further pairs to average, so 3cosavg would be 3cosadd",
                    Hint.of("name 3cosadd"));
        }
        methods.addAll(List.of(Method.ONLY_C, Method.B_PLUS_C, Method.ONLY_B, Method.C_MINUS_A, Method.B_MINUS_A));
        // Among all candidates, the farthest from A is no answer worth a pass over them.
        if (choices) {
            methods.add(Method.MINUS_A);
        }
        return methods;
    }
}

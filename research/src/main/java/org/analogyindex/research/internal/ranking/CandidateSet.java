package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;

/** The candidates that the right answer has to beat. */
public enum CandidateSet {
    ALLOWED("allowed", "corpus"),
    EXCLUDED("excluded", "corpus"),
    CHOICES("excluded", "choices"),
    NEIGHBOURS("excluded", "neighbours"),
    REORDERINGS("excluded", "reorderings"),
    TRIPLETS("excluded", "triplets");

    /** Whether A, B and C compete, as results name it. */
    public final String inputs;

    public final String among;

    CandidateSet(String inputs, String among) {
        this.inputs = inputs;
        this.among = among;
    }

    /**
     * The sets that some questions are scored against. Where questions mix both kinds of distractor, each kind is also
     * scored alone. Otherwise the questions with reorderings are a test of their own.
     */
    public static List<CandidateSet> of(List<NumberedQuestion> questions) {
        if (!questions.isEmpty() && questions.stream().allMatch(NumberedQuestion::isTriplet)) {
            return List.of(TRIPLETS);
        }
        boolean neighbours = false;
        boolean reorderings = false;
        for (NumberedQuestion question : questions) {
            if (!question.neighbours().isEmpty() && !question.reorderings().isEmpty()) {
                return List.of(CHOICES, NEIGHBOURS, REORDERINGS);
            }
            neighbours |= !question.neighbours().isEmpty();
            reorderings |= !question.reorderings().isEmpty();
        }
        if (neighbours) {
            return reorderings ? List.of(CHOICES, REORDERINGS) : List.of(CHOICES);
        }
        return reorderings ? List.of(REORDERINGS) : List.of(ALLOWED, EXCLUDED);
    }

    /** Of those sets, the one by which edits are ordered and failures are found. */
    public static CandidateSet main(List<CandidateSet> sets) {
        return sets.contains(EXCLUDED) ? EXCLUDED : sets.get(0);
    }

    /** A question's distractors of this set, when it is one of those sets. With none, the question is not asked. */
    public IntList distractors(NumberedQuestion question, List<CandidateSet> sets) {
        if (this == CHOICES && sets.contains(NEIGHBOURS)) {
            return IntArrayList.toList(question.distractors());
        }
        return this == REORDERINGS ? question.reorderings() : question.neighbours();
    }
}

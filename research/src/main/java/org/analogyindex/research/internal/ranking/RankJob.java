package org.analogyindex.research.internal.ranking;

import java.util.List;

/**
 * Questions to rank. Either all have distractors, and each answer is ranked among its own, or none has, and answers are
 * ranked among all candidates.
 *
 * @param excludesAnswers whether A, B and C are excluded even if one of them is a right answer, as gensim has it
 * @param predicts whether to find each question's top candidate too
 */
public record RankJob(List<NumberedQuestion> questions, boolean excludesAnswers, boolean predicts) {
    public boolean isMultipleChoice() {
        return !questions.isEmpty() && questions.get(0).hasChoices();
    }
}

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;
import org.analogyindex.searcher.internal.embedding.QueryVectors.Scored;

/** Turns scores into ranks, for every kind of vector: which texts are rivals of an answer, and what a tie is worth. */
final class RankRules {
    /** One question's score of any text that has a vector. */
    interface Scorer {
        float score(int id);
    }

    /**
     * The best answer, whose rank is the number of candidates that reach its bar, plus a correction for those of them
     * that are no rivals. The answer's number is -1 if there is none.
     */
    record Bar(Scored answer, int correction) {
        float height() {
            return ScoreFormula.bar(answer.score());
        }

        int rank(int reaching) {
            return reaching + correction;
        }
    }

    /** A question's bars with A, B and C allowed and excluded. They mostly have one height. */
    record Bars(Bar allowed, Bar excluded) {}

    private static final Scored NO_ANSWER = new Scored(-1, Float.NEGATIVE_INFINITY);

    private final BitSet covered;
    private final int candidates;
    private final boolean excludesAnswers;

    RankRules(BitSet covered, boolean excludesAnswers) {
        this.covered = covered;
        this.excludesAnswers = excludesAnswers;
        candidates = covered.cardinality();
    }

    Bars bars(NumberedQuestion question, Scorer scorer) {
        IntList answers = question.answers();
        float[] scores = new float[answers.size()];
        int scored = 0;
        Scored best = NO_ANSWER;
        Scored bestLeft = NO_ANSWER;
        for (int i = 0; i < answers.size(); i++) {
            int id = answers.getInt(i);
            if (covered.get(id)) {
                Scored answer = new Scored(id, scorer.score(id));
                scores[scored++] = answer.score();
                best = better(best, answer);
                bestLeft = excludesAnswers && question.isInput(id) ? bestLeft : better(bestLeft, answer);
            }
        }
        int allowed = 1;
        int excluded = 1;
        for (int i = 0; i < scored; i++) {
            allowed -= ScoreFormula.reaches(scores[i], ScoreFormula.bar(best.score())) ? 1 : 0;
            excluded -= ScoreFormula.reaches(scores[i], ScoreFormula.bar(bestLeft.score())) ? 1 : 0;
        }
        IntList inputs = question.wrongInputs();
        boolean otherRivals = candidates > scored + inputs.size();
        for (int i = 0; i < inputs.size(); i++) {
            float score = scorer.score(inputs.getInt(i));
            if (ScoreFormula.reaches(score, ScoreFormula.bar(bestLeft.score()))
                    && !ScoreFormula.staysRival(score, bestLeft.score(), otherRivals)) {
                excluded--;
            }
        }
        return new Bars(new Bar(best, allowed), new Bar(bestLeft, excluded));
    }

    /** Ranks a question among its own distractors, and records that. */
    static void recordChoices(Ranks ranks, int place, NumberedQuestion question, Scorer scorer) {
        Scored answer = new Scored(question.d(), scorer.score(question.d()));
        Scored top = NO_ANSWER;
        for (CandidateSet rivals : ranks.sets()) {
            IntList distractors = rivals.distractors(question, ranks.sets());
            ranks.of(rivals)[place] = distractors.isEmpty() ? 0 : 1;
            for (int id : distractors) {
                float score = scorer.score(id);
                if (ScoreFormula.reaches(score, ScoreFormula.bar(answer.score()))) {
                    top = better(top, new Scored(id, score));
                    ranks.of(rivals)[place]++;
                    ranks.ties(rivals)[place] += ScoreFormula.reaches(answer.score(), ScoreFormula.bar(score)) ? 1 : 0;
                }
            }
        }
        if (ranks.predictions().length > 0) {
            ranks.predictions()[place] = top.id() < 0 ? answer.id() : top.id();
        }
    }

    private static Scored better(Scored first, Scored second) {
        return second.score() > first.score() ? second : first;
    }
}

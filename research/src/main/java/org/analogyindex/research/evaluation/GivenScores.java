package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.analogyindex.core.BadInputException;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.RankJob;
import org.analogyindex.research.internal.ranking.Ranker;
import org.analogyindex.research.internal.ranking.Ranks;
import org.analogyindex.searcher.internal.embedding.RankRules;
import org.analogyindex.searcher.internal.embedding.TextNumbering;

/** The scores that a model gave to the choices of each question, ready for ranking. */
final class GivenScores {
    private final IdentityHashMap<NumberedQuestion, RankRules.Scorer> scorers = new IdentityHashMap<>();

    /** The three lists are in one order. */
    GivenScores(
            String name,
            List<NumberedQuestion> numbered,
            List<ChoiceQuestion> listed,
            List<double[]> scores,
            TextNumbering texts) {
        for (int i = 0; i < listed.size(); i++) {
            ChoiceQuestion question = listed.get(i);
            double[] own = scores.get(i);
            if (own.length != question.choices().size() || Arrays.stream(own).anyMatch(Double::isNaN)) {
                throw new BadInputException(name + " gave " + Arrays.toString(own) + " for the question '"
                        + question.id() + "', which needs a number for each of its "
                        + question.choices().size() + " choices");
            }
            IntList choices = texts.of(question.choices());
            // Scores have any scale, so only their order is kept. Cosines that close would tie, but 1e-9 beats 1e-12.
            scorers.put(numbered.get(i), text -> {
                double score = own[choices.indexOf(text)];
                return Arrays.stream(own).filter(other -> other < score).count();
            });
        }
    }

    Ranks rank(RankJob job) {
        return Ranker.rankByScores(job, question -> Objects.requireNonNull(scorers.get(question)));
    }
}

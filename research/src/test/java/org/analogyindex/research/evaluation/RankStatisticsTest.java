package org.analogyindex.research.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.analogyindex.searcher.internal.embedding.NumberedQuestion;
import org.analogyindex.searcher.internal.embedding.QuestionGroup;
import org.junit.jupiter.api.Test;

class RankStatisticsTest {
    @Test
    void microCountsQuestionsAndMacroCountsClusters() {
        List<Means> means = RankStatistics.of(inClusters(IntStream.of(1, 1, 1, 2, 3)), new int[] {1, 1, 2, 4, 0}, 2, 0);
        assertThat(means.stream().map(m -> m.micro().value())).containsExactly(0.5, 0.75, 2.75 / 4);
        assertThat(means.stream().map(m -> m.macro().value())).containsExactly(1.0 / 3, 0.5, (2.5 / 3 + 0.25) / 2);
    }

    /** Drawn by question, these 2,000 would give an interval of about 0.5 ± 0.022. */
    @Test
    void theIntervalIsAsWideAsTheNumberOfClustersMakesIt() {
        List<NumberedQuestion> questions = inClusters(IntStream.range(0, 2000).map(i -> i / 20));
        int[] ranks = IntStream.range(0, 2000).map(i -> i < 1000 ? 1 : 2).toArray();
        Estimate accuracy = RankStatistics.of(questions, ranks, 10, 0).get(0).micro();
        assertThat(accuracy.low()).isCloseTo(0.5 - 1.96 * 0.05, within(0.02));
        assertThat(accuracy.high()).isCloseTo(0.5 + 1.96 * 0.05, within(0.02));
    }

    @Test
    void oneClusterGivesNoInterval() {
        assertThat(RankStatistics.of(inClusters(IntStream.of(1, 1)), new int[] {1, 2}, 10, 0)
                        .get(0)
                        .micro())
                .isEqualTo(new Estimate(0.5, null, null));
    }

    private static List<NumberedQuestion> inClusters(IntStream clusters) {
        IntList none = IntList.of();
        return clusters.mapToObj(
                        c -> new NumberedQuestion(0, 1, 2, IntList.of(3), new QuestionGroup(c, "", none), none, none))
                .toList();
    }
}

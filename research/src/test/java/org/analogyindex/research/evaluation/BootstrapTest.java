package org.analogyindex.research.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.junit.jupiter.api.Test;

class BootstrapTest {
    @Test
    void microCountsQuestionsAndMacroCountsUnits() {
        Means means = of(4, i -> i / 3, 1, i -> i < 2 ? 1 : 0).means(0);
        assertThat(List.of(means.micro().value(), means.macro().value())).containsExactly(0.5, 1.0 / 3);
    }

    /** Drawn by question, these 2,000 would give an interval of about 0.5 ± 0.022. */
    @Test
    void theIntervalIsAsWideAsTheNumberOfUnitsMakesIt() {
        Estimate accuracy =
                of(2000, i -> i / 20, 1, i -> i < 1000 ? 1 : 0).means(0).micro();
        assertThat(accuracy.low()).isCloseTo(0.5 - 1.96 * 0.05, within(0.02));
        assertThat(accuracy.high()).isCloseTo(0.5 + 1.96 * 0.05, within(0.02));
    }

    /** Each accuracy is 0.5 ± 0.03, but the second encoder wins 2% of the questions and loses none. */
    @Test
    void aDifferenceIsPairedWithAnyNumberOfThreads() {
        IntToDoubleFunction[] hits = {i -> i < 500 ? 1 : 0, i -> i < 520 ? 1 : 0};
        Estimate ahead = of(1000, i -> i, 1, hits).difference(1, 0).micro();
        double error = 1.96 * Math.sqrt(0.02 * 0.98 / 1000);
        assertThat(ahead.low()).isCloseTo(0.02 - error, within(0.002));
        assertThat(ahead.high()).isCloseTo(0.02 + error, within(0.002));
        assertThat(of(1000, i -> i, 3, hits).difference(1, 0).micro()).isEqualTo(ahead);
    }

    @Test
    void oneUnitGivesNoInterval() {
        assertThat(of(2, i -> 0, 1, i -> i).means(0).micro()).isEqualTo(new Estimate(0.5, null, null));
    }

    private static Bootstrap of(int questions, IntUnaryOperator unitOf, int threads, IntToDoubleFunction... measures) {
        return new Bootstrap(IntStream.range(0, questions).toArray(), unitOf, List.of(measures), 0, threads);
    }
}

package org.analogyindex.research.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.junit.jupiter.api.Test;

class JackknifeTest {
    @Test
    void theMovesAreThoseOfLeavingEachUnitOut() {
        Random random = new Random(1);
        double[] weights = random.doubles(400, 0.5, 2).toArray();
        double[] values = random.doubles(400).toArray();
        int[] first = random.ints(400, 0, 20).toArray();
        int[] second = random.ints(400, 10, 30).toArray();
        ToDoubleFunction<Integer> without = unit -> {
            int[] left = IntStream.range(0, 400)
                    .filter(i -> first[i] != unit && second[i] != unit)
                    .toArray();
            return IntStream.of(left).mapToDouble(i -> weights[i] * values[i]).sum()
                    / IntStream.of(left).mapToDouble(i -> weights[i]).sum();
        };
        double mean = without.applyAsDouble(-1);
        double[] moves = IntStream.range(0, 30)
                .mapToDouble(unit -> mean - without.applyAsDouble(unit))
                .sorted()
                .toArray();

        Jackknife.Mean found = new Jackknife(weights, first, second).mean(values);
        assertThat(found.value()).isCloseTo(mean, within(1e-12));
        assertThat(Arrays.stream(found.moves()).sorted().toArray()).containsExactly(moves, within(1e-12));
    }

    /** As 2,000 independent questions, these would give 0.5 ± 0.022. A unit within another adds nothing. */
    @Test
    void theIntervalIsAsWideAsTheNumberOfUnitsMakesIt() {
        for (IntUnaryOperator inner : List.<IntUnaryOperator>of(i -> i, i -> i / 20)) {
            Estimate share = share(2000, i -> i / 20, inner, i -> i < 1000 ? 1 : 0);
            assertThat(share.low()).isCloseTo(0.402, within(0.002));
            assertThat(share.high()).isCloseTo(0.598, within(0.002));
            assertThat(share(2000, inner, i -> i / 20, i -> i < 1000 ? 1 : 0).low())
                    .isCloseTo(share.low(), within(1e-9));
        }
    }

    /** Each accuracy is 0.5 ± 0.03, but the second encoder wins 2% of the questions and loses none. */
    @Test
    void aDifferenceIsPairedAndAHandfulOfWinsIsNotEnough() {
        Jackknife units = of(1000, i -> i, i -> i);
        IntFunction<Estimate> ahead = wins -> units.difference(
                units.mean(values(1000, i -> i < 500 + wins ? 1 : 0)), units.mean(values(1000, i -> i < 500 ? 1 : 0)));
        assertThat(ahead.apply(20).low()).isCloseTo(0.02 - 2.02 * Math.sqrt(0.02 * 0.98 / 1000), within(1e-4));
        assertThat(ahead.apply(4).low()).isNegative();
    }

    @Test
    void aPerfectScoreIsExactlyOneButNotCertain() {
        int[] each = IntStream.range(0, 10).toArray();
        assertThat(new Jackknife(values(10, i -> 0.1), each, each)
                        .mean(values(10, i -> 1))
                        .value())
                .isEqualTo(1);
        assertThat(share(30, i -> i, i -> i, i -> 1).low()).isCloseTo(30 / (30 + 2.045 * 2.045), within(1e-3));
    }

    @Test
    void fewUnitsGiveNoIntervalAndNorDoManyIfOneHoldsHalfTheQuestions() {
        Estimate bare = new Estimate(0.5, null, null);
        assertThat(share(70, i -> i, i -> i % 7, i -> i % 2)).isEqualTo(bare);
        assertThat(share(100, i -> Math.max(i, 50), i -> i, i -> i % 2)).isEqualTo(bare);
        assertThat(share(80, i -> i, i -> i % 8, i -> i % 2).low()).isNotNull();
    }

    private static Estimate share(int size, IntUnaryOperator first, IntUnaryOperator second, IntToDoubleFunction hit) {
        Jackknife units = of(size, first, second);
        return units.share(units.mean(values(size, hit)));
    }

    private static Jackknife of(int size, IntUnaryOperator first, IntUnaryOperator second) {
        return new Jackknife(
                values(size, i -> 1),
                IntStream.range(0, size).map(first).toArray(),
                IntStream.range(0, size).map(i -> -1 - second.applyAsInt(i)).toArray());
    }

    private static double[] values(int size, IntToDoubleFunction value) {
        return IntStream.range(0, size).mapToDouble(value).toArray();
    }
}

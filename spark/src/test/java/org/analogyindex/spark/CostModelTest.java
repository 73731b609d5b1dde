package org.analogyindex.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;

class CostModelTest {
    @Test
    void recoversTheCostsThatMadeTheRuns() {
        // 3 s and 2 ns a pair in the search, on two cores; 7 s and 20 us a sentence outside it.
        List<CostModel.Run> runs = List.of(
                new CostModel.Run(50_000, 12.25, 4.25),
                new CostModel.Run(100_000, 17, 8),
                new CostModel.Run(200_000, 34, 23));
        CostModel model = CostModel.fit(runs, 2);
        assertThat(model).hasToString("time = 10.0 s + 20.0 us * n + 2.00 ns * (n * n / 2) / cores");
        assertThat(model.seconds(10_000_000, 100)).isCloseTo(10 + 200 + 1000, withinPercentage(0.01));
    }
}

package org.analogyindex.core.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairSetTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void keepsEachPairOnceUntilItIsTakenOut(int seed) {
        Random random = new Random(seed);
        PairSet set = new PairSet();
        TreeSet<Long> expected = new TreeSet<>();
        for (int round = 0; round < 30; round++) {
            long[] pairs = new long[2 + random.nextInt(900)];
            Arrays.setAll(pairs, i -> MeasuredPair.of(random.nextInt(60), 60 + random.nextInt(60), 2));
            Arrays.stream(pairs, 1, pairs.length - 1).forEach(expected::add);
            set.addAll(pairs, 1, pairs.length - 2);
            if (round % 10 == 9) {
                assertThat(Arrays.stream(PairSet.join(set)).sorted().boxed()).containsExactlyElementsOf(expected);
            } else if (round % 10 == 4) {
                assertThat(Arrays.stream(set.takeAll()).sorted().boxed()).containsExactlyElementsOf(expected);
                expected.clear();
            }
        }
    }
}

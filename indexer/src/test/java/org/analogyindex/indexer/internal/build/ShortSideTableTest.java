package org.analogyindex.indexer.internal.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.search.MeasuredPair;
import org.analogyindex.store.internal.sentences.RatioRecords.Run;
import org.junit.jupiter.api.Test;

class ShortSideTableTest {
    @Test
    void pairsTooFarApartToCarryTheirDistanceAreSortedByTheTrueOne() {
        // Rotations of one sentence all have the ratio zero. Turning it by k costs 2k.
        int[][] sentences = IntStream.of(0, 90, 70, 3, 80, 64, 63)
                .mapToObj(turn ->
                        IntStream.range(0, 200).map(i -> (i + turn) % 200).toArray())
                .toArray(int[][]::new);
        Distance distance = new Distance(200).from(sentences[0]);
        List<Integer> others = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
        long[] pairs = others.stream()
                .mapToLong(other -> MeasuredPair.of(0, other, distance.to(sentences[other])))
                .toArray();
        long[] weights = new SplittableRandom(1).longs(200).toArray();

        List<Run> runs = new ShortSideTable(sentences, weights, 1).sort(pairs, Progress.NONE);

        others.sort(Comparator.comparing(other -> distance.to(sentences[other])));
        assertThat(runs).extracting(Run::distance).containsExactly(6, 126, 128, 140, 160, 180);
        assertThat(pairs)
                .containsExactly(
                        others.stream().mapToLong(other -> IntPair.of(0, other)).toArray());
    }
}

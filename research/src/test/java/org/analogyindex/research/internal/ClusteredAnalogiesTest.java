package org.analogyindex.research.internal;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.analogyindex.core.Progress;
import org.analogyindex.research.evaluation.Fixture;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusteredAnalogiesTest {
    @Test
    void eachAnalogyComesOnceUnderAClusterThatHoldsItsPairs(@TempDir Path folder) throws IOException {
        int total = 0;
        for (int seed = 0; seed < 24; seed++) {
            List<String> seen = new ArrayList<>();
            Set<List<Integer>> pairs = new HashSet<>();
            try (AnalogyIndex index = Fixture.index(RandomCorpora.lines(seed, " "), folder)) {
                ClusteredAnalogies.forEach(
                        StoredIndex.of(index).ids(), Progress.NONE, new ClusteredAnalogies.Visitor() {
                            @Override
                            public void cluster(int number, IntList members) {
                                pairs.clear();
                                for (int i = 0; i < members.size(); i += 2) {
                                    pairs.add(List.of(members.getInt(i), members.getInt(i + 1)));
                                }
                            }

                            @Override
                            public void analogy(int a, int b, int c, int d) {
                                assertThat(pairs).contains(List.of(a, b), List.of(c, d));
                                seen.add(key(a, b, c, d));
                            }
                        });
            }
            assertThat(seen.stream().sorted().toList())
                    .as("seed %d", seed)
                    .isEqualTo(Obvious.analogies(RandomCorpora.of(seed)).stream()
                            .map(x -> key(x[0], x[1], x[2], x[3]))
                            .sorted()
                            .toList());
            total += seen.size();
        }
        assertThat(total).isGreaterThan(1000);
    }

    private static String key(int a, int b, int c, int d) {
        return Obvious.key("" + a, "" + b, "" + c, "" + d);
    }
}

package org.analogyindex.searcher.internal.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.cluster.ClusterWalk;
import org.analogyindex.searcher.result.Cluster;
import org.junit.jupiter.api.Test;

class ClusterStreamTest {
    @Test
    void aLongListingOnAllCoresIsTheOneThatAWalkGives() {
        Random random = new Random(1);
        List<String> lines = Stream.generate(
                        () -> random.ints(3, 0, 14).mapToObj(word -> "w" + word).collect(Collectors.joining(" ")))
                .limit(500)
                .toList();
        AnalogyIndex index = TestIndex.of(lines, Scheme.SPACE);
        for (ClusterQuery query : List.of(ClusterQuery.SHORT_SIDES, ClusterQuery.SHORT_SIDES.withSizes(3, 5))) {
            List<Cluster> walked = new ArrayList<>();
            try (ClusterWalk walk = index.clusterWalk(query, Progress.NONE)) {
                while (walk.next()) {
                    walked.add(walk.cluster());
                }
            }
            assertThat(walked).hasSizeGreaterThan(query.minSize() == 2 ? 4000 : 0);
            assertThat(index.clusters(query, Progress.NONE).toList().equals(walked))
                    .isTrue();
        }
    }
}

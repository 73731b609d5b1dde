package org.analogyindex.searcher.internal.ids;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.junit.jupiter.api.Test;

class AnalogyWalkTest {
    private static AnalogyWalk walk(IndexStore store) {
        IdReader context = new IdIndex(store).newReader();
        return new AnalogyWalk(context, RatioCursor.all(context, 1)::next);
    }

    @Test
    void countingAgreesWithSteppingAmongAnagramsTiesAndLargeClasses() {
        for (int seed = 0; seed < 9; seed++) {
            Random random = new Random(seed);
            List<String> lines = Stream.generate(() -> random.ints(1 + random.nextInt(5), 0, 3)
                            .mapToObj(letter -> "abc".substring(letter, letter + 1))
                            .collect(Collectors.joining()))
                    .limit(20 + 35 * seed)
                    .toList();
            IndexStore store =
                    StoredIndex.of(TestIndex.seeded(lines, Scheme.CHAR, seed)).store();
            long[] stepped = new long[store.size()];
            long steps = 0;
            for (AnalogyWalk walk = walk(store); walk.next(); steps++) {
                IntStream.of(walk.a(), walk.b(), walk.c(), walk.d()).distinct().forEach(id -> stepped[id]++);
            }
            long[] counted = new long[store.size()];
            assertThat(walk(store).count(counted))
                    .isPositive()
                    .isEqualTo(steps)
                    .isEqualTo(store.manifest().statistics().analogies().count());
            assertThat(counted).isEqualTo(stepped);
        }
    }
}

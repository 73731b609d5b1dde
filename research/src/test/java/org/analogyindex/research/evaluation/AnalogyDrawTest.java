package org.analogyindex.research.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.research.internal.IndexedQuestion;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.ids.AnalogyWalk;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnalogyDrawTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 4, 9})
    void aDrawOfAllGivesEachAnalogyOnce(int seed) throws IOException {
        try (AnalogyIndex index = Fixture.index(RandomCorpora.lines(seed, " "), folder)) {
            List<IndexedQuestion> all = new ArrayList<>();
            for (var walk = new AnalogyWalk(
                            StoredIndex.of(index).ids().newReader(),
                            RatioCursor.all(StoredIndex.of(index).ids().newReader(), 1)::next);
                    walk.next(); ) {
                all.add(new IndexedQuestion(walk.a(), walk.b(), walk.c(), walk.d()));
            }
            assertThat(drawOf(index).draw(all.size(), seed, Progress.NONE).stream()
                            .map(AnalogyDraw.Drawn::analogy))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(all);
        }
    }

    /** The classes have from 2 to 8 pairs. Each of the 34 analogies should come up 200 times, give or take 13. */
    @Test
    void everyAnalogyIsAsLikelyAsAnyOther() throws IOException {
        List<String> lines = new ArrayList<>();
        for (int size : new int[] {2, 3, 2, 8, 2}) {
            int start = lines.size();
            IntStream.range(0, size).forEach(i -> {
                String frame = " p" + (start + i) + " q" + (start + i);
                lines.addAll(List.of("x" + start + frame, "y" + start + frame));
            });
        }
        try (AnalogyIndex index = Fixture.index(lines, folder)) {
            AnalogyDraw draw = drawOf(index);
            Map<IndexedQuestion, Integer> times = new HashMap<>();
            for (int seed = 0; seed < 1700; seed++) {
                draw.draw(4, seed, Progress.NONE).forEach(drawn -> times.merge(drawn.analogy(), 1, Integer::sum));
            }
            assertThat(times.values())
                    .hasSize(34)
                    .allSatisfy(count -> assertThat(count).isBetween(150, 250));
        }
    }

    private static AnalogyDraw drawOf(AnalogyIndex index) {
        return new AnalogyDraw(StoredIndex.of(index).ids().newReader());
    }
}

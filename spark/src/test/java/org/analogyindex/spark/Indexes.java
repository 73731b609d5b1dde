package org.analogyindex.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.store.internal.sentences.RatioReader;
import org.analogyindex.store.internal.sentences.ShortSide;

/** Compares indexes. */
final class Indexes {
    private Indexes() {}

    /** Asserts equal statistics, and for each sentence an equal text, count and short sides with their class sizes. */
    static void assertSame(Path built, Path expected) throws IOException {
        try (AnalogyIndex first = AnalogyIndex.open(built);
                AnalogyIndex second = AnalogyIndex.open(expected)) {
            assertThat(first.statistics()).isEqualTo(second.statistics());
            RatioReader firstRatios = StoredIndex.of(first).store().fields().ratios();
            RatioReader secondRatios = StoredIndex.of(second).store().fields().ratios();
            for (int id = 0; id < StoredIndex.of(second).store().size(); id++) {
                assertThat(first.sentence(id).text())
                        .isEqualTo(second.sentence(id).text());
                assertThat(firstRatios.analogiesOf(id)).isEqualTo(secondRatios.analogiesOf(id));
                assertThat(sides(firstRatios, id)).isEqualTo(sides(secondRatios, id));
            }
        }
    }

    private static List<ShortSide> sides(RatioReader ratios, int id) {
        List<ShortSide> sides = new ArrayList<>();
        ratios.forEachSide(id, sides::add);
        return sides;
    }
}

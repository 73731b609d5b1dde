package org.analogyindex.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.layout.Ratios;
import org.analogyindex.core.layout.ShortSide;
import org.analogyindex.searcher.AnalogyIndex;

/** Compares indexes. */
final class Indexes {
    private Indexes() {}

    /** Asserts equal statistics, and for each sentence an equal text, count and short sides with their class sizes. */
    static void assertSame(Path built, Path expected) throws IOException {
        try (AnalogyIndex first = AnalogyIndex.open(built);
                AnalogyIndex second = AnalogyIndex.open(expected)) {
            assertThat(first.statistics()).isEqualTo(second.statistics());
            Ratios firstRatios = first.store().fields().ratios();
            Ratios secondRatios = second.store().fields().ratios();
            for (int id = 0; id < second.store().size(); id++) {
                assertThat(first.sentence(id).text())
                        .isEqualTo(second.sentence(id).text());
                assertThat(firstRatios.analogiesOf(id)).isEqualTo(secondRatios.analogiesOf(id));
                assertThat(sides(firstRatios, id)).isEqualTo(sides(secondRatios, id));
            }
        }
    }

    private static List<ShortSide> sides(Ratios ratios, int id) {
        List<ShortSide> sides = new ArrayList<>();
        ratios.forEachSide(id, sides::add);
        return sides;
    }
}

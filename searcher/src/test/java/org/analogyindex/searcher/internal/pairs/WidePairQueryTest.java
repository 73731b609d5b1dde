package org.analogyindex.searcher.internal.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.testing.Obvious;
import org.junit.jupiter.api.Test;

/** A query with enough sentences and pairs to be cut into several parts, against a loop over all pairs. */
class WidePairQueryTest {
    private record Row(int a, int b, int distance, CountDifference edit) {}

    @Test
    void pairsComeByDistanceAndThenByTheCountOfTheirEdit() throws IOException {
        Random random = new Random(1);
        List<String> lines = Stream.generate(() -> (random.nextInt(30) == 0 ? "not " : "")
                        + random.ints(random.nextInt(2, 4), 0, 24)
                                .mapToObj(word -> "w" + word)
                                .collect(Collectors.joining(" ")))
                .distinct()
                .limit(4500)
                .toList();
        List<List<String>> tokens =
                lines.stream().map(line -> List.of(line.split(" "))).toList();
        List<Row> expected = new ArrayList<>();
        Map<CountDifference, Integer> counts = new HashMap<>();
        for (int a = 0; a < lines.size(); a++) {
            for (int b = 0; b < lines.size(); b++) {
                if (lines.get(b).startsWith("not") && !lines.get(a).startsWith("not")) {
                    CountDifference edit = CountDifference.of(tokens.get(a), tokens.get(b));
                    if (edit.size() <= EditQuery.SMALL_EDIT) {
                        expected.add(new Row(a, b, Obvious.distance(tokens.get(a), tokens.get(b)), edit));
                        counts.merge(edit, 1, Integer::sum);
                    }
                }
            }
        }
        assertThat(expected).hasSizeGreaterThan(1 << 16);
        try (AnalogyIndex index = TestIndex.of(lines, Scheme.SPACE)) {
            EditQuery query = EditQuery.ANY.withAdds(List.of("not"));
            List<Row> rows = index.pairs(query).stream()
                    .map(pair -> new Row(
                            pair.aId(),
                            pair.bId(),
                            pair.distance(),
                            CountDifference.of(
                                    pair.edit().removed(), pair.edit().added())))
                    .toList();
            assertThat(rows)
                    .isSortedAccordingTo(
                            Comparator.comparingInt(Row::distance).thenComparingInt(row -> -counts.get(row.edit())));
            assertThat(rows.stream()
                            .sorted(Comparator.comparingInt(Row::a).thenComparingInt(Row::b))
                            .toList())
                    .isEqualTo(expected);
            assertThat(index.edits(query).map(edit -> edit.pairs()).toList())
                    .isEqualTo(counts.values().stream()
                            .sorted(Comparator.reverseOrder())
                            .toList());
        }
    }
}

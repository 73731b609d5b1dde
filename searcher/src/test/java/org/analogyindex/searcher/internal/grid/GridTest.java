package org.analogyindex.searcher.internal.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.cluster.TestIndex;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.searcher.result.Sentence;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GridTest {
    private static final List<String> PARADIGM = Stream.of("walk", "talk", "jump", "open", "play", "cook")
            .flatMap(verb -> Stream.of(verb, verb + "s", verb + "ed", verb + "ing"))
            .toList();

    @Test
    void aFullParadigmIsOneGrid() {
        assertThat(TestIndex.of(PARADIGM, Scheme.CHAR).grids(GridQuery.DEFAULT))
                .singleElement()
                .satisfies(grid -> assertThat(List.of(grid.rows(), grid.columns(), grid.filled()))
                        .containsExactly(6, 4, 24));
    }

    @Test
    void aGridThatHoldsEverySentenceIsCompleteThoughItsBudgetIsSpent() {
        List<String> rooms = IntStream.range(0, 1200)
                .mapToObj(i -> "Room " + i / 2 + (i % 2 == 0 ? " is free." : " is booked."))
                .toList();
        assertThat(TestIndex.of(rooms, Scheme.WORD).grids(GridQuery.DEFAULT))
                .singleElement()
                .matches(grid -> grid.filled() == 1200 && grid.complete());
    }

    @Test
    void everyRectangleOfATallGridIsAnAnalogy() {
        // Some frames already hold a pronoun, so that changing theirs is no renaming, and some pairs do not agree.
        Random random = new Random(3);
        List<String> words = List.of("a", "b", "c", "d", "e", "f", "he", "she");
        Set<String> lines = new LinkedHashSet<>();
        for (int frame = 0; frame < 110; frame++) {
            List<String> tokens = new ArrayList<>();
            random.ints(3, 0, words.size()).forEach(word -> tokens.add(words.get(word)));
            tokens.add(random.nextInt(4), "%s");
            Stream.of("he", "she", "it", "it too")
                    .filter(filler -> random.nextInt(8) > 0)
                    .forEach(filler -> lines.add(String.join(" ", tokens).replace("%s", filler)));
        }
        List<Grid> grids = TestIndex.of(List.copyOf(lines), Scheme.SPACE)
                .grids(GridQuery.DEFAULT)
                .limit(5)
                .toList();
        assertThat(grids).anyMatch(grid -> grid.rows() > 50 && grid.columns() > 2);
        assertThat(grids).allMatch(grid -> isGrid(texts(grid)));
    }

    @Test
    void pagesAreStretchesOfTheListingWhateverWasGrownAheadOrAskedBefore() {
        // The pronouns make three large classes, whose grids overlap, and the rest many small ones.
        List<String> lines = IntStream.range(0, 1590)
                .mapToObj(i -> List.of("he", "she", "it").get(i % 3) + " has w" + i / 3)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = 0; i < 12; i++) {
            for (String frame : List.of("a# b#", "a# c#", "d# e# b#", "d# e# c#")) {
                lines.add(frame.replace("#", Integer.toString(i)));
            }
        }
        AnalogyIndex index = TestIndex.of(lines, Scheme.SPACE);
        List<Grid> all = index.grids(GridQuery.DEFAULT).toList();
        assertThat(all).hasSizeGreaterThan(6);
        for (int offset : new int[] {0, 2, 0, all.size() - 3, all.size()}) {
            Page<Grid> page = index.grids(GridQuery.DEFAULT, offset, 3);
            assertThat(page.items()).isEqualTo(all.subList(offset, Math.min(all.size(), offset + 3)));
            assertThat(page.more()).isEqualTo(offset + 3 < all.size());
        }
    }

    @Test
    void anUnlikelyOrderIsNotProposed() throws IOException {
        List<String> sample = Files.readAllLines(Path.of("../index-data/sample/en.txt"));
        assertThat(TestIndex.of(sample, Scheme.WORD)
                        .grids(GridQuery.DEFAULT.withFill(true))
                        .flatMap(grid -> Stream.of(texts(grid)))
                        .flatMap(Stream::of))
                .contains("My colleague is in a meeting.")
                .doesNotContain("I have a cough hot.", "My knee not hurts.");
    }

    @Test
    void anyMissingFormIsProposed() {
        for (String missing : PARADIGM) {
            List<String> forms = new ArrayList<>(PARADIGM);
            forms.remove(missing);
            AnalogyIndex index = TestIndex.of(forms, Scheme.CHAR);
            List<Grid> grids = index.grids(
                            GridQuery.DEFAULT.withMinSaturation(0.9).withFill(true))
                    .toList();
            assertThat(grids).hasSize(1);
            assertThat(grids.get(0).filled()).isEqualTo(23);
            assertThat(grids.get(0).cells().stream().flatMap(List::stream))
                    .hasSize(24)
                    .contains(new Grid.Cell(missing, Solution.Kind.GENERATED));
            assertThat(index.grids(GridQuery.DEFAULT.withMinSaturation(1))).allMatch(grid -> grid.saturation() == 1);
        }
    }

    static LongStream seeds() {
        return LongStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyRectangleIsAnAnalogyAndNothingMoreFits(long seed) {
        List<String> lines = RandomCorpora.lines(seed, " ");
        AnalogyIndex index = TestIndex.seeded(lines, Scheme.SPACE, seed);
        for (double least : new double[] {0, 0.7, 1}) {
            Set<String> held = new HashSet<>();
            index.grids(GridQuery.DEFAULT.withMinSaturation(least)).forEach(grid -> {
                String[][] cells = texts(grid);
                assertThat(isGrid(cells)).isTrue();
                assertThat(grid.complete()).isTrue();
                assertThat(grid.saturation()).isGreaterThanOrEqualTo(least);
                List<String> inside = Stream.of(cells)
                        .flatMap(Stream::of)
                        .filter(text -> !text.isEmpty())
                        .toList();
                assertThat(inside).hasSize(grid.filled());
                held.addAll(inside);
                List<String> outside =
                        lines.stream().filter(line -> !inside.contains(line)).toList();
                for (String[][] turned : List.of(cells, transposed(cells))) {
                    if ((grid.filled() + 2.0) / ((turned.length + 1) * turned[0].length) >= least) {
                        assertNoRowFits(turned, outside);
                    }
                }
            });
            assertThat(held)
                    .containsExactlyInAnyOrderElementsOf(index.sentences()
                            .filter(sentence -> sentence.analogies() > 0)
                            .map(Sentence::text)
                            .toList());
        }
        assertThat(index.grids(GridQuery.DEFAULT.withFill(true))).allMatch(grid -> isGrid(texts(grid)));
    }

    /** Tries every row of two cells that forms an analogy with a row of the grid. */
    private static void assertNoRowFits(String[][] cells, List<String> outside) {
        String[][] larger = Arrays.copyOf(cells, cells.length + 1);
        for (int left = 0; left < cells[0].length; left++) {
            for (int right = 0; right < left; right++) {
                int i = left;
                int j = right;
                for (String x : outside) {
                    for (String y : outside) {
                        if (Stream.of(cells).anyMatch(row -> isFull(row[i], row[j]) && holds(row[i], row[j], x, y))) {
                            String[] row = new String[cells[0].length];
                            Arrays.setAll(row, column -> column == i ? x : column == j ? y : "");
                            larger[cells.length] = row;
                            assertThat(isGrid(larger))
                                    .as(Arrays.deepToString(larger))
                                    .isFalse();
                        }
                    }
                }
            }
        }
    }

    private static boolean isGrid(String[][] cells) {
        for (int r = 0; r < cells.length; r++) {
            for (int s = 0; s < r; s++) {
                for (int i = 0; i < cells[0].length; i++) {
                    for (int j = 0; j < i; j++) {
                        if (isFull(cells[r][i], cells[r][j], cells[s][i], cells[s][j])
                                && !holds(cells[r][i], cells[r][j], cells[s][i], cells[s][j])) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    private static boolean isFull(String... cells) {
        return Stream.of(cells).noneMatch(String::isEmpty);
    }

    private static boolean holds(String a, String b, String c, String d) {
        return a.length() + d.length() == b.length() + c.length()
                && Obvious.holds(tokens(a), tokens(b), tokens(c), tokens(d));
    }

    private static List<String> tokens(String text) {
        return List.of(text.split(" ", -1));
    }

    private static String[][] texts(Grid grid) {
        return grid.cells().stream()
                .map(row -> row.stream()
                        .map(cell -> Objects.isNull(cell) ? "" : cell.text())
                        .toArray(String[]::new))
                .toArray(String[][]::new);
    }

    private static String[][] transposed(String[][] cells) {
        String[][] turned = new String[cells[0].length][];
        Arrays.setAll(turned, i -> Stream.of(cells).map(row -> row[i]).toArray(String[]::new));
        return turned;
    }
}

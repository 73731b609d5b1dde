package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.searcher.internal.output.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClusterCommandsTest {
    private static final List<String> TEA =
            List.of("i like tea .", "i like coffee .", "i like hot tea .", "i like hot coffee .");

    @TempDir
    Path folder;

    private Path index(List<String> lines, String... options) throws IOException {
        Path index = folder.resolve("index");
        List<Object> command =
                new ArrayList<>(List.of("index", Files.write(folder.resolve("a.txt"), lines), "-i", index));
        command.addAll(List.of(options));
        Run.ok(command.toArray());
        return index;
    }

    private static List<String> prefixed(String prefix) {
        return TEA.stream().map(line -> prefix + line).toList();
    }

    @Test
    void theLongSideIsFoundByItsEdit() throws IOException {
        Path index = index(TEA);
        assertThat(Run.ok("clusters", "-i", index).out()).contains("∅ → hot").doesNotContain("tea → coffee");
        assertThat(Run.ok("clusters", "-i", index, "--all-ratios").out()).contains("∅ → hot", "tea → coffee");
        for (String edit : List.of("coffee>tea", "Coffee -> Tea", "coffee → tea", "like coffee>like tea")) {
            assertThat(Run.ok("clusters", "-i", index, "--edit", edit, "--format", "tsv")
                            .lines())
                    .containsExactly(
                            "1\tcoffee → tea\ti like coffee .\ti like tea .",
                            "1\tcoffee → tea\ti like hot coffee .\ti like hot tea .");
        }
        assertThat(Run.ok("clusters", "-i", index, "--edit", "hot>").out()).contains("hot → ∅");
        assertThat(Run.of("clusters", "-i", index, "--edit", "tea>milk").status())
                .isEqualTo(1);
        assertThat(Run.of("clusters", "-i", index, "--min-size", 3).status()).isEqualTo(1);
        assertThat(Run.of("clusters", "-i", index, "--focus", "hello").err()).contains("not in this corpus");
        Run.of("clusters", "-i", index, "--edit", "tea").isRefusedWith("in>through");
        Run.of("clusters", "-i", index, "--edit", "tea>Tea").isRefusedWith("same tokens");
        Run.of("clusters", "-i", index, "--max-size", 1).isRefusedWith("2 or more");
        Run.of("clusters", "-i", index, "--limit", -1).isRefusedWith("--limit");
        Run.of("grids", "-i", index, "--min-saturation", 80).isRefusedWith("0 to 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--scheme word", "--scheme char", "--scheme bpe", "--mask least:0.3"})
    void everyLabelCanBePastedAsAnEdit(String options) throws IOException {
        List<String> lines = new ArrayList<>(TEA);
        lines.addAll(List.of("do i like tea ?", "do i like coffee ?", "i like rye tea .", "i like soy coffee ."));
        Path index = index(lines, options.split(" ", -1));
        List<String> rows = Run.ok("clusters", "-i", index, "--all-ratios", "--format", "tsv")
                .lines();
        for (String row : rows) {
            String[] cells = row.split("\t", -1);
            assertThat(Run.ok("clusters", "-i", index, "--edit=" + cells[1], "--format", "tsv")
                            .out())
                    .contains(cells[2] + "\t" + cells[3]);
        }
    }

    @Test
    void onlyTextHasADefaultLimitAndItSaysSo() throws IOException {
        Path index = index(IntStream.range(0, 12)
                .boxed()
                .flatMap(i -> Stream.of("a" + i, "a" + i + " x" + i, "b" + i, "b" + i + " x" + i))
                .toList());
        assertThat(Run.ok("clusters", "-i", index).out()).contains("1 to 10", "--offset 10");
        assertThat(Run.ok("grids", "-i", index).out()).contains("1 to 10");
        List<String> all =
                Run.ok("export", "clusters", "-i", index, "--format", "jsonl").lines();
        assertThat(all).hasSize(12);
        assertThat(Run.ok("clusters", "-i", index, "--format", "jsonl", "--offset", 10)
                        .lines())
                .isEqualTo(all.subList(10, 12));
        assertThat(Json.MAPPER.readTree(all.get(0)).at("/pairs/1/b").asText()).matches("b\\d+ x\\d+");
    }

    @Test
    void nlgStartsWithACommentEscapesColonsAndRefusesWhatItCannotHold() throws IOException {
        assertThat(Run.ok("export", "clusters", "-i", index(prefixed("note : ")), "--format", "nlg")
                        .lines())
                .containsExactly(
                        "#",
                        "note \\: i like tea . : note \\: i like hot tea ."
                                + " :: note \\: i like coffee . : note \\: i like hot coffee .");
        assertThat(Run.ok("export", "clusters", "-i", index(prefixed("# ")), "--format", "nlg")
                        .out())
                .startsWith("#\n# i like tea . : ");
        Run.of("grids", "-i", index(List.of("None", "None !", "All", "All !")), "--format", "nlg")
                .isRefusedWith("empty cell");
    }

    @Test
    void aGridShowsItsHolesAndItsProposals() throws IOException {
        Path index = index(
                List.of("walk", "walks", "walked", "jump", "jumps", "jumped", "open", "opens"), "--scheme", "char");
        assertThat(Run.ok("grids", "-i", index, "--format", "nlg").lines())
                .containsExactly("walk : walks : walked :: jump : jumps : jumped :: open : opens : None");
        assertThat(Run.ok("grids", "-i", index, "--fill").out())
                .contains("3 × 3, 88% full", "opened (proposed)")
                .doesNotContain("*");
        assertThat(Run.ok("grids", "-i", index, "--fill", "--format", "tsv").lines())
                .hasSize(9)
                .endsWith("1\t3\t3\topened\tgenerated");
    }

    @Test
    void findLeadsWithAFewOfEachEdit() throws IOException {
        Path index = index(
                IntStream.range(0, 64).mapToObj(i -> "s" + i / 8 + " v" + i % 8).toList());
        assertThat(Run.ok("find", "-i", index, "s0 v0").out())
                .contains("49 analogies", "(7 analogies)", "For the rest: --offset 10 --limit 4", "Showing 20 of 49");
        assertThat(Run.ok("find", "-i", index, "s0 v0", "--offset", 10, "--limit", 4)
                        .out())
                .containsOnlyOnce("→")
                .contains("Showing 4 of 49");
    }

    @Test
    void findShowsThePairsAndTranslationsOfASentenceInNoAnalogy(@TempDir Path other) throws IOException {
        Path table =
                Files.writeString(other.resolve("t.tsv"), "I like tea.\tIch mag Tee.\nI like rain.\tIch mag Regen.\n");
        Run.ok("index", table, "--translation", 2, "-i", other.resolve("index"));
        assertThat(Run.of("find", "-i", other.resolve("index"), "i like tea").out())
                .contains("in no analogy", "Ich mag Tee.", "1 minimal pair", "I like [tea]. : I like [rain].");
    }

    @Test
    void theFirstGridsDifferAndAWholeListingKeepsThemAll() throws IOException {
        Path index = index(Files.readAllLines(Path.of("../index-data/sample/en.txt")));
        Set<String> seen = new HashSet<>();
        for (String line : Run.ok("grids", "-i", index, "--varied", "--limit", 40, "--format", "jsonl")
                .lines()) {
            List<String> texts = Json.MAPPER.readTree(line).findValuesAsText("text");
            assertThat(2 * texts.stream().filter(seen::add).count()).isGreaterThan(texts.size());
        }
        assertThat(Run.ok("grids", "-i", index).out()).contains("she → he", "mostly repeats");
        List<String> all = Run.ok("grids", "-i", index, "--format", "jsonl").lines();
        assertThat(all).noneMatch(line -> line.contains("headings"));
        assertThat(Run.ok("grids", "-i", index, "--limit", 0).lines())
                .filteredOn(line -> line.contains("% full"))
                .hasSameSizeAs(all);
    }

    @Test
    void clustersAndGridsShowTranslationsIfAsked() throws IOException {
        Path index = index(
                TEA.stream()
                        .map(line -> line + "\t" + line.replace("i like", "j'aime"))
                        .toList(),
                "--column",
                "1",
                "--translation",
                "2");
        for (String command : List.of("clusters", "grids")) {
            for (String format : List.of("text", "tsv", "json")) {
                assertThat(Run.ok(command, "-i", index, "--format", format, "--translations")
                                .out())
                        .contains("j'aime hot coffee .");
                assertThat(Run.ok(command, "-i", index, "--format", format).out())
                        .doesNotContain("j'aime");
            }
            assertThat(Run.ok(command, "-i", index, "--focus", "i like tea").out())
                    .contains("i like tea .");
        }
    }

    @Test
    void findTakesASentenceThatIsNotInTheCorpus() throws IOException {
        Path index = index(TEA.subList(0, 3));
        assertThat(Run.ok("find", "-i", index, "i like hot coffee .").out())
                .contains("not in this corpus", "1 analogy", "hot → ∅");
        Run none = Run.of("find", "-i", index, "i like hot te .");
        assertThat(none.status()).isEqualTo(1);
        assertThat(none.out()).contains("not in this corpus", "nearest", "i like hot tea .");
    }
}

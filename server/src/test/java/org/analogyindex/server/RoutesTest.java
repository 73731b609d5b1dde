package org.analogyindex.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoutesTest {
    private static final String TEA = "I like tea.";
    private static final String COFFEE = "I like coffee.";
    private static final String HOT_TEA = "I like hot tea.";

    private static Served served;
    private static AnalogyIndex sample;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        List<String> formulas =
                TestData.BASE.stream().map(line -> "=1+1 語 " + line).toList();
        served =
                new Served(Served.sample(folder.resolve("sample")), Served.index(folder.resolve("formulas"), formulas));
        sample = AnalogyIndex.open(folder.resolve("sample"));
    }

    @AfterAll
    static void stop() throws IOException {
        served.close();
        sample.close();
        assertThat(served.log).isEmpty();
    }

    private static void assertReply(Served.Reply reply, Object expected) throws IOException {
        assertThat(reply.ok().response().body().replaceAll(",\"truncated\":\"[a-z ]+\"", ""))
                .isEqualTo(Json.MAPPER.writeValueAsString(expected));
    }

    @Test
    void repliesAreTheSearchersResults() throws IOException {
        assertReply(served.get("/api/solve", "a", TEA, "b", COFFEE, "c", HOT_TEA), sample.solve(TEA, COFFEE, HOT_TEA));
        assertReply(served.get("/api/find", "sentence", TEA, "offset", 3, "limit", 5), sample.find(TEA, 3, 5));
        assertReply(served.get("/api/complete", "text", "i like h", "limit", 3), sample.complete("i like h", 3));
        assertReply(served.get("/api/stats"), sample.statistics());
        assertReply(
                served.get("/api/check", "a", TEA, "b", COFFEE, "c", HOT_TEA, "d", TEA),
                sample.check(TEA, COFFEE, HOT_TEA, TEA));
        assertReply(
                served.get("/api/clusters", "edit", "tea>coffee", "pairs", 3, "min_size", 3),
                sample.clusters(
                        ClusterQuery.SHORT_SIDES
                                .withEdit("tea>coffee")
                                .withPairsShown(3)
                                .withSizes(3, 1 << 30),
                        0,
                        20));
    }

    @Test
    void aBatchIsAnsweredInOrder() {
        String batch = """
                [{"a": "I like tea.", "b": "I like coffee.", "c": "I like hot tea.", "id": 7},
                 {"a": "I like tea.", "b": "I like coffee.", "c": "Zebras sell tea."}]""";
        JsonNode all = served.post("/api/solve", batch).ok().json();
        assertThat(all.findValuesAsText("d")).containsExactly("I like hot coffee.", "Zebras sell coffee.");
        assertThat(all.findValuesAsText("kind")).containsExactly("attested", "generated");
        assertThat(served.post("/api/solve?attested=true&format=tsv", batch)
                        .ok()
                        .response()
                        .body()
                        .lines())
                .containsExactly(
                        "I like tea.\tI like coffee.\tI like hot tea.\tI like hot coffee.\tattested",
                        "I like tea.\tI like coffee.\tZebras sell tea.\t\tnone");
    }

    @Test
    void pagesOfFindAddUpToItsExport() {
        JsonNode all = served.get("/api/export/analogies", "sentence", TEA).ok().json();
        List<JsonNode> paged = new ArrayList<>();
        for (int offset = 0; offset < all.size() + 7; offset += 7) {
            JsonNode page = served.get("/api/find", "sentence", TEA, "offset", offset, "limit", 7)
                    .json();
            assertThat(page.get("total").asInt()).isEqualTo(all.size());
            page.findValues("analogies").forEach(group -> group.forEach(paged::add));
        }
        assertThat(paged).hasSizeGreaterThan(7).containsExactlyElementsOf(all);
    }

    @Test
    void exportsAreWhole() {
        assertThat(served.get("/api/export/analogies", "format", "tsv")
                        .ok()
                        .response()
                        .body())
                .hasLineCount((int) sample.statistics().analogies().count());
        assertThat(served.get("/api/export/sentences", "format", "jsonl")
                        .ok()
                        .response()
                        .body())
                .hasLineCount(sample.statistics().analogies().sentences());
    }

    @Test
    void aSearchThatWasCutShortNeverLooksWhole(@TempDir Path folder) throws IOException {
        // Nearly every line has every letter, so each of 13,000 tries looks at all 13,000: more than the budget.
        Random random = new Random(1);
        List<String> lines = Stream.generate(
                        () -> new String(random.ints(120, 'a', 'q').toArray(), 0, 120))
                .limit(13_001)
                .toList();
        Path index = Served.index(folder, lines.subList(1, lines.size()), BuildOptions.DEFAULT.withScheme(Scheme.CHAR));
        try (Served letters = new Served(ServerOptions.of(index).withTimeLimit(Duration.ofMinutes(1)))) {
            letters.get("/api/export/analogies", "sentence", lines.get(0)).isFault(422, "cut_short", "sentence");
            assertThat(letters.get("/api/find", "sentence", lines.get(0), "format", "tsv")
                            .ok()
                            .header("Cut-Short"))
                    .isEqualTo("true");
        }
        String unseen = "I like tea tea.";
        assertThat(served.get("/api/find", "sentence", unseen).ok().header("Cut-Short"))
                .isNull();
        assertThat(served.get("/api/export/analogies", "sentence", unseen).ok().json())
                .hasSameSizeAs(sample.find(unseen).analogies());
    }

    @Test
    void aPageSaysThatItIsNotWholeInEveryFormat() {
        for (String format : List.of("json", "jsonl", "tsv", "csv")) {
            Served.Reply page = served.get("/api/clusters", "pairs", 2, "limit", 1, "format", format)
                    .ok();
            assertThat(page.header("Truncated")).isEqualTo("limit more");
            assertThat(page.response().body()).contains("truncated", "limit more");
            assertThat(served.get("/api/export/clusters", "format", format)
                            .ok()
                            .response()
                            .body())
                    .doesNotContain("limit");
        }
        assertThat(served.get("/api/find", "sentence", "I like tea.", "limit", 1, "format", "tsv")
                        .response()
                        .body()
                        .split("\t", -1))
                .hasSize(4);
    }

    @Test
    void eachBinOfSizesCountsTheClustersInIt() {
        List<Cluster> all =
                sample.clusters(ClusterQuery.SHORT_SIDES, 0, 1 << 30).items();
        assertThat(served.get("/api/export/clusters").ok().json()).hasSameSizeAs(all);
        int counted = 0;
        for (JsonNode bin : served.get("/api/cluster-sizes").ok().json()) {
            assertThat(all)
                    .filteredOn(x -> x.size() >= bin.get("min_size").asInt()
                            && x.size() <= bin.get("max_size").asInt())
                    .hasSize(bin.get("clusters").asInt());
            counted += bin.get("clusters").asInt();
        }
        assertThat(counted).isEqualTo(all.size());
    }

    @Test
    void anIndexIsPickedByNameAndNeverByPath() {
        assertThat(served.get("/api/indexes").json().findValuesAsText("name")).containsExactly("sample", "formulas");
        assertThat(served.get("/api/stats", "index", "formulas")
                        .json()
                        .get("analogies")
                        .asInt())
                .isEqualTo(1);
        served.get("/api/stats", "index", "../formulas").isFault(404, "unknown_index", "index");
    }

    @Test
    void csvHoldsNoFormula() {
        Served.Reply reply = served.get("/api/export/analogies", "index", "formulas", "format", "csv");
        assertThat(reply.header("Content-Type")).startsWith("text/csv");
        assertThat(reply.response()
                        .body()
                        .lines()
                        .toList()
                        .get(1)
                        .replace("\"", "")
                        .split(",", -1))
                .hasSize(4)
                .allMatch(cell -> cell.startsWith("'=1+1 語 i like"));
    }

    @Test
    void aBadParameterIsNamed() {
        served.get("/api/solve", "a", TEA, "b", COFFEE).isFault(400, "missing_parameter", "c");
        served.get("/api/solve", "a", TEA, "b", " \u200b", "c", TEA).isFault(400, "bad_parameter", "b");
        served.get("/api/solve", "a", TEA, "b", TEA, "c", TEA, "top", 0).isFault(400, "bad_parameter", "top");
        served.get("/api/find", "sentence", "😀".repeat(4097)).isFault(400, "bad_parameter", "sentence");
        served.get("/api/find", "sentence", TEA, "limt", 5).isFault(400, "unknown_parameter", "limt");
        served.get("/api/find", "sentence", TEA, "sentence", TEA).isFault(400, "bad_parameter", "sentence");
        for (String limit : List.of("0", "-1", "1001", "ten", "", "99999999999999999999")) {
            served.get("/api/find", "sentence", TEA, "limit", limit).isFault(400, "bad_parameter", "limit");
        }
        served.get("/api/stats", "format", "xml").isFault(400, "bad_parameter", "format");
        served.get("/api/clusters", "edit", "tea").isFault(400, "bad_parameter", "edit");
        served.get("/api/export/clusters", "edit", "a>b", "focus", "").isFault(400, "bad_parameter", "focus");
        served.get("/api/clusters", "min_size", 5, "max_size", 4).isFault(400, "bad_parameter", "max_size");
        served.get("/api/solve", "a", TEA, "b", TEA, "c", TEA, "vectors", "../x")
                .isFault(400, "bad_parameter", "vectors");
        served.get("/api/check", "scheme", "bpe").isFault(400, "bad_parameter", "scheme");
    }

    @Test
    void fourOfTheLongestSentencesFitInAUrl() {
        String longest = "😀".repeat(4096);
        served.get("/api/check", "a", longest, "b", longest, "c", longest, "d", longest)
                .ok();
    }

    @Test
    void aBadBodyIsRefusedBeforeAnyOfItIsAnswered() {
        String good = "{\"a\":\"x\",\"b\":\"y\",\"c\":\"z\"}";
        for (String body : List.of("", "[", "{}", "[] []", "a\tb\tc", "[".repeat(5000))) {
            served.post("/api/solve", body).isFault(400, "bad_body", null);
        }
        served.post("/api/solve", "[" + good + ",{\"a\":\"x\",\"b\":1}]").isFault(400, "bad_body", "[1].b");
        served.post("/api/solve", "[{\"a\":\" \"}]").isFault(400, "bad_body", "[0].a");
        served.post("/api/solve", "[" + (good + ",").repeat(1000) + good + "]").isFault(413, "too_large", null);
        assertThat(served.post("/api/solve", "[" + (good + ",").repeat(999) + good + "]")
                        .ok()
                        .json())
                .hasSize(1000);
    }
}

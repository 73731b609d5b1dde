package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.testing.Digest;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the command line against the results of an independent extractor on real corpora. */
class RealCorporaTest {
    @TempDir
    Path folder;

    @TestFactory
    Stream<DynamicTest> givesTheExpectedCountsAndDigest() {
        List<String[]> rows = TestData.lines("reference/expected.tsv").stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(row -> Integer.parseInt(row[3]) <= 100_000)
                .toList();
        assertThat(rows).isNotEmpty();
        return rows.stream().map(row -> DynamicTest.dynamicTest(row[0] + " " + row[2], () -> check(row)));
    }

    private void check(String[] row) throws IOException {
        long lines = row[1].equals("all") ? Long.MAX_VALUE : Long.parseLong(row[1]);
        Path corpus = Files.write(folder.resolve("corpus.txt"), TestData.lines("corpora/" + row[0], lines));
        JsonNode statistics = index(corpus, "--scheme=" + row[2], "--threads=2");
        long analogies = Long.parseLong(row[4]);
        assertThat(statistics.get("sentences").asText()).isEqualTo(row[3]);
        assertThat(statistics.get("analogies").asLong()).isEqualTo(analogies);
        assertThat(statistics.get("sentences_in_analogy").asText()).isEqualTo(row[5]);
        Run export = Run.ok("export", "analogies", "-i", folder.resolve("index"), "--format", "tsv");
        assertThat(Digest.of(export.out().lines())).isEqualTo(new Digest(analogies, analogies, row[6]));
    }

    @ParameterizedTest
    @CsvSource({
        "tatoeba/en-small.tok.txt, least:0.2, 6558, 68852",
        "tatoeba/en-small.tok.txt, most:0.2, 7835, 3712",
        "multi30k/en.tok.txt.gz, least, 29965, 8573"
    })
    void masksGiveTheExpectedCounts(String corpus, String mask, int sentences, int analogies) throws IOException {
        JsonNode statistics = index(TestData.file("corpora/" + corpus), "--scheme=space", "--mask=" + mask);
        assertThat(statistics.get("sentences").asInt()).isEqualTo(sentences);
        assertThat(statistics.get("analogies").asInt()).isEqualTo(analogies);
    }

    @Test
    void corpusStatisticsCountDuplicateLines() throws IOException {
        JsonNode statistics = index(TestData.file("corpora/multi30k/en.tok.txt.gz"), "--scheme=space", "--keep-case");
        assertThat(statistics.get("lines").asInt()).isEqualTo(30_014);
        assertThat(statistics.get("tokens").asInt()).isEqualTo(390_842);
        assertThat(statistics.get("types").asInt()).isEqualTo(10_375);
        assertThat(statistics.get("hapax_percent").asDouble()).isBetween(41.935, 41.945);
    }

    private JsonNode index(Path corpus, String first, String second) throws IOException {
        Run.ok("index", corpus, "-i", folder.resolve("index"), first, second);
        return Json.MAPPER.readTree(Run.ok("stats", "-i", folder.resolve("index"), "--format", "json")
                .out());
    }
}

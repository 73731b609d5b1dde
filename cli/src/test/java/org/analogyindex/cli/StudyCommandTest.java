package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.testing.TestData;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyCommandTest {
    private static final Path SAMPLE = Path.of("../index-data/sample/en.txt");

    @TempDir
    Path folder;

    private Path file(String name, List<String> lines) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), lines);
    }

    private Path out() {
        return folder.resolve("out");
    }

    private List<CSVRecord> results() throws IOException {
        try (Reader reader = Files.newBufferedReader(out().resolve("results.csv"))) {
            return CSVFormat.RFC4180.builder().setHeader().get().parse(reader).getRecords();
        }
    }

    private List<String> column(String name) throws IOException {
        return results().stream().map(row -> row.get(name)).toList();
    }

    @Test
    void aRunThatIsPastALimitIsMarkedAndTheOthersGoOn() throws IOException {
        Path numbers = file(
                "numbers.txt",
                IntStream.range(0, 20_000).mapToObj(Integer::toString).toList());
        Run run = Run.ok(
                "study",
                numbers,
                file("base.txt", TestData.BASE),
                "--schemes",
                "char,word",
                "--masks",
                "none",
                "--release",
                "-o",
                out());
        assertThat(run.err()).contains("1/4 numbers, char: the run with mask none is left out", "--go-ahead");
        assertThat(column("analogies")).containsExactly("0", "1", "1", "");
        assertThat(results().get(3).get("refused")).contains("limit on time");
        assertThat(out().resolve("report.html")).content().contains("Refused runs");
        assertThat(out().resolve("release/README.md")).content().contains("were refused");
    }

    @Test
    void theFourSentencesOfFigure1GiveTwelveRuns() throws IOException {
        Run.ok("study", file("base.txt", TestData.BASE), "-o", out());
        assertThat(results())
                .hasSize(12)
                .allSatisfy(row -> assertThat(row.get("corpus")).isEqualTo("base"));
        assertThat(results())
                .filteredOn(row -> row.get("mask").equals("none"))
                .extracting(row -> String.join(" ", row.toList().subList(1, 8)))
                .containsExactly(
                        "char none 4 2 1 0.03125 1.0",
                        "unigram none 4 2 1 0.03125 1.0",
                        "bpe none 4 2 1 0.03125 1.0",
                        "word none 4 2 1 0.03125 1.0");
        assertThat(out().toFile().list()).containsExactlyInAnyOrder("report.html", "results.csv", ".analogy-study");
    }

    @Test
    void eachRunIsWhatIndexAndClustersGive() throws IOException {
        Path corpus = file("en.txt", Files.readAllLines(SAMPLE).subList(0, 300));
        Run.ok("study", corpus, "--scheme", "char,unigram,word", "--release", "-o", out());
        Path index = folder.resolve("index");
        assertThat(column("analogies")).hasSize(9).doesNotContain("0");
        for (CSVRecord row : results()) {
            String scheme = row.get("scheme");
            String mask = row.get("mask");
            if (mask.equals("none")) {
                Run.ok("index", corpus, "--scheme", scheme, "-i", index);
            } else {
                Run.ok("index", corpus, "--scheme", scheme, "--mask", mask, "-i", index);
            }
            JsonNode stats = Json.MAPPER.readTree(
                    Run.ok("stats", "-i", index, "--format", "json").out());
            for (String key : List.of("sentences", "analogies", "density", "proportion", "types", "masked_tokens")) {
                assertThat(Double.parseDouble(row.get(key)))
                        .as(key)
                        .isEqualTo(stats.get(key).asDouble());
            }
            String stem = "release/en/" + scheme + (mask.equals("none") ? "" : "-" + mask.replace(':', '-'));
            assertThat(Files.readAllLines(out().resolve(stem + ".jsonl")))
                    .hasSize(Integer.parseInt(row.get("clusters")))
                    .isEqualTo(Run.ok("clusters", "--all-ratios", "-i", index, "--format", "jsonl")
                            .lines());
            assertThat(Files.readAllLines(out().resolve(stem + ".nlg.txt")))
                    .isEqualTo(Run.ok("clusters", "--all-ratios", "-i", index, "--format", "nlg")
                            .lines());
        }
    }

    @Test
    void theOutputDoesNotDependOnThreads() {
        Path other = folder.resolve("other");
        Run.ok("study", SAMPLE, "--scheme", "bpe", "--sample", 500, "--threads", 1, "-o", out());
        Run.ok("study", SAMPLE, "--scheme", "bpe", "--sample", 500, "--threads", 3, "-o", other);
        assertThat(out().resolve("report.html")).hasSameBinaryContentAs(other.resolve("report.html"));
        assertThat(out().resolve("results.csv")).hasSameBinaryContentAs(other.resolve("results.csv"));
    }

    @Test
    void eachColumnIsACorpusAndNamesStayApart() throws IOException {
        Path table = file(
                "aligned.tsv",
                Stream.concat(Stream.of("en\tfr"), TestData.BASE.stream().map(line -> line + "\toui , " + line))
                        .toList());
        Path plain = file("news/en.txt", TestData.BASE);
        Run.ok("study", table, plain, "--scheme", "space", "--mask", "none", "--release", "-o", out());
        assertThat(column("corpus")).containsExactly("aligned.tsv/en", "fr", "news/en");
        assertThat(column("analogies")).containsOnly("1");
        assertThat(out().resolve("release").toFile().list())
                .containsExactlyInAnyOrder("README.md", "aligned.tsv_en", "fr", "news_en");
        // The hash is what sha256sum prints for those four lines.
        assertThat(out().resolve("release/README.md"))
                .content()
                .contains(
                        "d20543ddd1353c226745ebdad35d30f0cdd4209ad439f810aef74d6804d91eae",
                        "| fr | space | none | 4 | 2 | 1 |");
    }

    @Test
    void samplesHaveEqualSizesAndFollowTheSeed() throws IOException {
        Path repeats = file(
                "repeats.txt",
                IntStream.range(0, 900)
                        .mapToObj(i -> (i < 450 ? "N " : "n ") + i % 150)
                        .toList());
        Run.ok("study", SAMPLE, repeats, "--scheme", "word", "--mask", "none", "--sample", 120, "-o", out());
        assertThat(column("sentences")).containsExactly("120", "120");
        String types = column("types").get(0);
        Run.ok("study", SAMPLE, "--scheme", "word", "--mask", "none", "--sample", 120, "--seed", 2, "-o", out());
        assertThat(column("types")).doesNotContain(types);
        Run.of("study", repeats, "--sample", 151, "-o", out()).isRefusedWith("repeats.txt has 150", "--sample");
    }

    @Test
    void corpusTextStaysText() throws IOException {
        String markup = "<img src=x onerror=alert(1)>";
        Path corpus = file(
                "=1+1 <b>.txt",
                TestData.BASE.stream().map(line -> markup + " " + line).toList());
        Run.ok("study", corpus, "--scheme", "space", "--mask", "none", "--release", "-o", out());
        String report = Files.readString(out().resolve("report.html"));
        assertThat(report.contains("&lt;img src=x onerror=alert(1)&gt;")).isTrue();
        assertThat(List.of(markup, "=1+1 <b>")).noneMatch(report::contains);
        assertThat(column("corpus")).containsExactly("'=1+1 <b>");
        assertThat(out().resolve("release/README.md")).content().contains("=1+1 \\<b\\>");
    }

    @Test
    void aNameCannotLeadOutOfTheRelease() throws IOException {
        Run.ok("study", file("...txt", TestData.BASE), "--scheme", "space", "--mask", "none", "--release", "-o", out());
        assertThat(out().resolve("release/__/space.jsonl")).isNotEmptyFile();
    }

    @Test
    void aCorpusWithNoAnalogyStillHasAReport() throws IOException {
        Run.ok("study", file("one.txt", List.of("Hello there.")), "--release", "-o", out());
        assertThat(column("clusters")).hasSize(12).containsOnly("0");
        assertThat(out().resolve("release/one/word.jsonl")).isEmptyFile();
    }

    @Test
    void aFailedStudyWritesNothing() throws IOException {
        Path base = file("base.txt", TestData.BASE);
        Run.of("study", base, file("empty.txt", List.of()), "-o", out()).isRefusedWith("empty.txt has no sentences");
        Run.of("study", base, "--mask", "some", "-o", out()).isRefusedWith("some");
        Run.of("study", base, "--seed", 2, "-o", out()).isRefusedWith("--sample");
        assertThat(out()).doesNotExist();
    }

    @Test
    void anEditedCardOrAForeignFileIsReplacedOnlyByForce() throws IOException {
        Path base = file("base.txt", TestData.BASE);
        Object[] study = {"study", base, "--scheme", "space", "--release", "-o", out()};
        Object[] forced = Stream.concat(Stream.of(study), Stream.of("--force")).toArray();
        Path results = file("out/results.csv", List.of("mine"));
        Run.of(study).isRefusedWith("results.csv", "--force");
        assertThat(results).hasContent("mine");
        Run.ok(forced);
        Run.ok(study);
        Path card = out().resolve("release/README.md");
        Files.writeString(card, Files.readString(card) + "Licence: CC BY");
        Run.of(study).isRefusedWith("README.md", "--force");
        assertThat(card).content().endsWith("Licence: CC BY");
    }

    @Test
    void anInputIsNeverOverwritten() throws IOException {
        Path input = file("out/report.html", TestData.BASE);
        Run.of("study", input, "--scheme", "space", "-o", out()).isRefusedWith("is an input");
        assertThat(Files.readAllLines(input)).isEqualTo(TestData.BASE);
        assertThat(out().toFile().list()).containsExactly("report.html");
    }

    @Test
    void anInputInTheWayIsRefusedBeforeAnyRun() throws IOException {
        // A run of this corpus would be refused for another cause: too many reorderings.
        List<String> anagrams = IntStream.range(0, 1 << 16)
                .filter(bits -> Integer.bitCount(bits) == 8)
                .mapToObj(bits ->
                        String.join(" ", Integer.toBinaryString(1 << 16 | bits).split("", -1)))
                .toList();
        for (String name : List.of("out/results.csv", "out/release/space/space.nlg.txt")) {
            Path first = file("anagrams.txt", anagrams);
            Path input = file(name, TestData.BASE);
            Path link = Files.createSymbolicLink(folder.resolve("space.txt"), input);
            Run.of("study", first, link, "--scheme", "space", "--mask", "none", "--release", "-o", out())
                    .isRefusedWith(name, "is an input");
            assertThat(Files.readAllLines(input)).isEqualTo(TestData.BASE);
            Files.delete(link);
            Files.delete(input);
        }
    }

    @Test
    void aReleaseNeverStandsBesideClustersThatItsCardDoesNotDescribe() throws IOException {
        Path corpus = file("base.txt", TestData.BASE);
        Path licence = file("out/release/LICENSE", List.of("Mine."));
        Run.ok("study", corpus, "--scheme", "char", "--mask", "none", "--release", "-o", out());
        Run.ok("study", corpus, "--scheme", "char,space", "--mask", "none", "--release", "-o", out());
        Run.ok("study", corpus, "--scheme", "space", "--mask", "none", "--release", "-o", out());
        assertThat(out().resolve("release/base").toFile().list())
                .containsExactlyInAnyOrder("space.jsonl", "space.nlg.txt");

        Path foreign = file("out/release/base/word.jsonl", List.of("Mine."));
        Run.of("study", corpus, "--scheme", "space", "--mask", "none", "--release", "-o", out())
                .isRefusedWith("word.jsonl", "-o");
        assertThat(foreign).hasContent("Mine.");
        assertThat(licence).hasContent("Mine.");
    }
}

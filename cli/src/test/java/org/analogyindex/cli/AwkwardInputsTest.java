package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.analogyindex.testing.TestData.BASE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small inputs of the kinds that break text tools, from the file to the answer. */
class AwkwardInputsTest {
    private static final List<String> EMOJI = List.of("hi 😀", "hi 😁", "bye 😀", "bye 😁");

    private Workspace work;

    @BeforeEach
    void open(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    @Test
    void aTurkishAsciiLocaleChangesNothing() throws IOException, InterruptedException {
        JsonNode expected = work.build(BASE.stream().map(line -> "é " + line).toList());
        Path file = work.file(
                "tr.txt",
                Stream.concat(Stream.of("I LIKE TEA ."), BASE.stream().skip(1))
                        .map(line -> "é " + line)
                        .toList());
        List<String> turkish = List.of("-Duser.language=tr", "-Duser.country=TR");
        assertThat(Child.finish(Child.start(Main.class, turkish, "index", file, "-i", work.index()))
                        .status())
                .isZero();
        assertThat(work.stats()).isEqualTo(expected);
        Run export = Child.finish(Child.start(Main.class, turkish, "export", "SENTENCES", "-i", work.index()));
        assertThat(export.lines()).startsWith("é I LIKE TEA .");
    }

    @Test
    void sharpSIsNotDoubleS() {
        assertThat(work.build(List.of("die Maße .", "die Masse ."))
                        .get("sentences")
                        .asInt())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"char", "word", "bpe", "unigram"})
    void emojiStayWholeAndDistinct(String scheme) throws IOException {
        JsonNode stats = work.build(EMOJI, "--scheme", scheme);
        assertThat(stats.get("sentences").asInt()).isEqualTo(4);
        try (AnalogyIndex index = AnalogyIndex.open(work.index())) {
            List<String> tokens = StoredIndex.of(index).tokenizer().tokens("hi 😀");
            assertThat(tokens).last().asString().endsWith("😀");
            if (scheme.equals("char")) {
                assertThat(tokens).hasSize(4);
            }
        }
        assertThat(stats.get("analogies").asInt()).isEqualTo(1);
    }

    @Test
    void aTinyCorpusTrainsASmallerVocabulary() {
        JsonNode stats = work.build(BASE, "--scheme", "unigram");
        assertThat(stats.get("vocabulary_asked").asInt()).isEqualTo(1000);
        assertThat(stats.get("vocabulary_reached").asInt()).isBetween(10, 999);
    }

    @Test
    void tatoebaKeepsItsQuotesEvenWhenNamedCsv() {
        work.ok("index", work.file("s.csv", List.of("1\teng\t\"Go.”", "2\teng\tRun.", "3\teng\tSay \"hi\".")));
        assertThat(work.export("sentences", "tsv")).containsExactly("\"Go.”", "Run.", "Say \"hi\".");
    }

    @Test
    void tatoebaEscapesALineBreak() {
        work.ok("index", work.file("s.csv", List.of("1\teng\tGo\\", "home.", "2\t\\N\tHi.")), "--lang", "eng");
        assertThat(work.export("sentences", "tsv")).containsExactly("Go home.");
        assertThat(work.export("sentences", "jsonl")).singleElement().asString().contains("\"id\":\"1\"");
        assertThat(work.stats().get("other_language_lines").asInt()).isEqualTo(1);
    }

    @Test
    void aStrayTabIsWhiteSpace() {
        List<String> lines = new ArrayList<>(BASE);
        lines.set(2, "i like\thot tea .");
        assertThat(work.build(lines)).isEqualTo(work.build(BASE));
    }

    @Test
    void aBadByteIsNamedAndTheOldIndexStands() throws IOException {
        JsonNode before = work.build(BASE);
        Path file = Files.writeString(work.folder().resolve("bad.txt"), "go .\n5 \u0080 .\n", ISO_8859_1);
        work.run("index", file).isRefusedWith("bad.txt", "line 2", "--encoding");
        assertThat(work.stats()).isEqualTo(before);
        work.ok("index", file, "--encoding", "windows-1252");
        assertThat(work.export("sentences", "tsv")).containsExactly("go .", "5 € .");
    }

    @Test
    void everyLineIsAccountedForAndAnOverlongOneIsNamed() {
        List<String> lines = new ArrayList<>(BASE);
        lines.addAll(List.of("語".repeat(11_000), "", "\u200B", "I like tea ."));
        assertThat(work.ok("index", work.file("long.txt", lines)).err()).contains("line 5", "4,096");
        JsonNode stats = work.stats();
        Map.of("lines", 8, "sentences", 4, "refused_lines", 1, "blank_lines", 2, "duplicate_lines", 1, "analogies", 1)
                .forEach((key, count) ->
                        assertThat(stats.get(key).asInt()).as(key).isEqualTo(count));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tsv", "csv", "jsonl"})
    void textThatLooksLikeOurNotationReadsBack(String format) {
        List<String> lines = prefixed("note : ");
        assertThat(work.build(lines).get("analogies").asInt()).isEqualTo(1);
        Path analogies = work.file("analogies." + format, work.export("analogies", format));
        Path sentences = work.file("sentences." + format, work.export("sentences", format));
        List<String> terms = List.of(work.export("analogies", "tsv").get(0).split("\t", -1));
        assertThat(terms).containsExactlyInAnyOrderElementsOf(lines);
        assertThat(work.ok("solve", "--batch", analogies, "--attested", "--format", "tsv")
                        .lines())
                .containsExactly(String.join("\t", terms) + "\tattested");
        work.ok("index", sentences);
        assertThat(work.export("sentences", "tsv")).isEqualTo(lines);
    }

    @Test
    void formulasAndMarkupStayTextInCsv() {
        work.build(prefixed("=1+1 "));
        assertThat(work.export("analogies", "csv").get(1).split(",", -1))
                .hasSize(4)
                .allMatch(cell -> cell.startsWith("'=1+1 "));
        List<String> markup = prefixed("<img src=x onerror=alert(1)> ");
        work.build(markup);
        assertThat(work.export("analogies", "csv").get(1).split(",", -1)).containsExactlyInAnyOrderElementsOf(markup);
    }

    @ParameterizedTest
    @ValueSource(strings = {"word", "char"})
    void howAFileWasSavedChangesNoResult(String scheme) throws IOException {
        List<String> lines = prefixed("it's né, ");
        JsonNode expected = work.build(lines, "--scheme", scheme);
        assertThat(expected.get("analogies").asInt()).isEqualTo(1);
        String clean = String.join("\n", lines) + "\n";
        Map<String, byte[]> files = Map.of(
                "CRLF", clean.replace("\n", "\r\n").getBytes(UTF_8),
                "CR", clean.replace("\n", "\r").getBytes(UTF_8),
                "BOM", ("\uFEFF" + clean).getBytes(UTF_8),
                "Excel", ("\uFEFF" + clean.replaceAll("(.+)\n", "\"$1\"\r\n")).getBytes(UTF_16LE),
                "NFD", Normalizer.normalize(clean, Normalizer.Form.NFD).getBytes(UTF_8),
                "no-break space", clean.replace(" .", "\u00A0.").getBytes(UTF_8),
                "curly", clean.replaceFirst("'", "’").getBytes(UTF_8),
                "trailing blanks", clean.replace("\n", " \t \n").getBytes(UTF_8));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            work.ok("index", Files.write(work.folder().resolve("saved.txt"), file.getValue()), "--scheme", scheme);
            assertThat(work.stats()).as(file.getKey()).isEqualTo(expected);
            work.ok("solve", "--attested", lines.get(0), lines.get(1), lines.get(2));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "de", "fr", "pl", "fi", "ja", "zh", "ru", "tr", "ar"})
    void rawTextOfEachLanguageIndexesWithNoLineLost(String language) {
        List<String> lines = TestData.lines("corpora/tatoeba/" + language + ".txt.gz", 500);
        for (String scheme : List.of("word", "char")) {
            JsonNode stats = work.build(lines, "--scheme", scheme);
            assertThat(stats.get("sentences").asInt()
                            + stats.get("duplicate_lines").asInt())
                    .isEqualTo(500);
            assertThat(stats.get("tokens_per_line_mean").asDouble()).isGreaterThan(4);
            work.ok("verify");
        }
    }

    private static List<String> prefixed(String prefix) {
        return BASE.stream().map(line -> prefix + line).toList();
    }
}

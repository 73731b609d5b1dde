package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveAndCheckTest {
    @TempDir
    Path folder;

    @Test
    void solvesWithNoIndexAndSaysWhenItInflected() {
        assertThat(Run.ok("solve", "--no-index", "I walk", "I walked", "you talk")
                        .out())
                .contains("  you talked  (generated, by inflection, degree 2, score 0.");
    }

    @Test
    void noAnswerExitsWithOneAndAReason() {
        Run run = Run.of("solve", "--no-index", "fox", "dog", "cat", "--format", "tsv");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEqualTo("fox\tdog\tcat\t\tnone\n");
        assertThat(run.err()).contains("'fox' is in A, but in neither B nor C");
    }

    @Test
    void jsonHasTheKindTheDegreeAndTheScheme() throws IOException {
        Run run = Run.ok("solve", "--no-index", "--scheme", "char", "walk", "walked", "Jump", "--format", "json");
        assertThat(Json.MAPPER.readTree(run.out())).isEqualTo(Json.MAPPER.readTree("""
                {"a": "walk", "b": "walked", "c": "Jump", "withheld": 0, "reason": null, "cut_short": false, "mask": null,
                 "answers": [{"d": "Jumped", "kind": "generated", "degree": 2, "scheme": "char",
                              "level": "tokens", "score": 0.99}]}"""));
    }

    @Test
    void aBatchKeepsItsOrderAndCountsWhatWasCutShort() throws IOException {
        Random random = new Random(1);
        String hard = IntStream.range(0, 3)
                .mapToObj(i -> new String(random.ints(1000, 'a', 'c').toArray(), 0, 1000))
                .collect(Collectors.joining("\t"));
        List<String> easy =
                IntStream.range(0, 1500).mapToObj(i -> "x\txs\t" + i).toList();
        Path batch = Files.writeString(folder.resolve("q.tsv"), String.join("\n", easy) + "\n" + hard + "\n");
        Run run = Run.ok("solve", "--no-index", "--scheme", "char", "--batch", batch, "--format", "tsv");
        assertThat(run.lines())
                .hasSize(1501)
                .startsWith(IntStream.range(0, 1500)
                        .mapToObj(i -> easy.get(i) + "\t" + i + "s\tgenerated")
                        .toArray(String[]::new));
        assertThat(run.err()).contains("cut short 1 reply");
    }

    @Test
    void aQuestionMayBeTypedWhole() {
        for (String typed :
                List.of("cat : cats :: dog : ?", "cat:cats::dog", "cat|:|cats|::|dog|:|?", "cat|cats|dog|?")) {
            assertThat(Run.ok((Object[]) ("solve|--no-index|--format|tsv|" + typed).split("\\|"))
                            .out())
                    .isEqualTo("cat\tcats\tdog\tdogs\tgenerated\n");
        }
        assertThat(Run.ok("check", "cat : cats :: dog : dogs").out()).contains("Holds by inflection");
        Run.of("solve", "--no-index", "cat : cats :: dog : dogs").isRefusedWith("A : B :: C : ?");
    }

    @Test
    void aBatchIsFilteredByScoreAndItsAnswersAreChecked() throws IOException {
        Path questions = Files.writeString(folder.resolve("q.tsv"), "a b\ta c\td b\nwug\twugs\tblick\n");
        Run sure = Run.ok("solve", "--no-index", "--batch", questions, "--min-score", 0.95, "--format", "tsv");
        assertThat(sure.lines()).containsExactly("a b\ta c\td b\td c\tgenerated", "wug\twugs\tblick\t\tnone");
        assertThat(sure.err()).contains("below the floor", "1 question");

        String answers = Run.ok("solve", "--no-index", "--batch", questions, "--format", "tsv")
                .out();
        Path analogies = Files.writeString(
                folder.resolve("a.tsv"), answers + "a\tb\tc\t\tnone\ngo\twent\ttalk\ttalks\tgenerated\n");
        assertThat(Run.ok("check", "--no-index", "--batch", analogies, "--format", "tsv")
                        .lines())
                .extracting(line -> line.split("\t", -1)[4])
                .containsExactly("holds", "holds", "fails");
    }

    @Test
    void optionsThatClashAreRefused() {
        Run.of("solve", "--no-index", "--attested", "a", "b", "c").isRefusedWith("--attested");
        Run.of("solve", "--scheme", "char", "a", "b", "c").isRefusedWith("--no-index");
        Run.of("solve", "--no-index", "--scheme", "bpe", "a", "b", "c").isRefusedWith("model");
        Run.of("solve", "--no-index", "--top", 0, "a", "b", "c").isRefusedWith("from 1 to");
        Run.of("solve", "--no-index", "--min-score", 2, "a", "b", "c").isRefusedWith("from 0 to 1");
        Run.of("solve", "--no-index", "a", " ", "c").isRefusedWith("B is blank");
        Run.of("solve", "--no-index").isRefusedWith("three sentences");
        Run.of("check", "a", "b", "c").isRefusedWith("four sentences");
    }

    @Test
    void checkLinesUpThePiecesOrNamesTheCondition() {
        assertThat(Run.ok("check", "--scheme", "char", "猫", "猫だ", "big dog", "big dogだ")
                        .lines())
                .endsWith(
                        "Holds under the char scheme, with degree 2.",
                        "  A | 猫      |",
                        "  B | 猫      | だ",
                        "  C | big␣dog |",
                        "  D | big␣dog | だ");
        Run fails = Run.of("check", "go", "went", "talk", "table");
        assertThat(fails.status()).isEqualTo(1);
        assertThat(fails.out()).contains("Condition 1 fails");
    }

    @Test
    void aFirstQuestionWithoutTabsIsNotTakenForATitle(@TempDir Path own) throws IOException {
        Path file = Files.writeString(own.resolve("q.tsv"), "cat cats dog\nwalk\twalked\ttalk\nbig\tbigger\thot\n");
        Run run = Run.of("solve", "--no-index", "--batch", file);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("line 1 has 1 column");
    }

    @Test
    void checkTakesTheSchemeOfANamedIndex() throws IOException {
        Path index = folder.resolve("index");
        Run.ok("index", Files.write(folder.resolve("c.txt"), TestData.BASE), "-i", index, "--scheme", "char");
        assertThat(Run.ok("check", "-i", index, "walk", "walked", "talk", "talked", "--format", "tsv")
                        .out())
                .isEqualTo("walk\twalked\ttalk\ttalked\tholds\t2\t\n");
        Run.of("check", "-i", index, "--scheme", "bpe", "a", "b", "c", "d").isRefusedWith("model");
    }
}

package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.store.internal.vectors.VectorDraft;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.analogyindex.testing.TestData;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingCommandsTest {
    private static final String THREE = "i like tea . 1 0 0\ni like coffee . 0 1 0\ni like hot tea . 1 0 1\n";

    @TempDir
    Path folder;

    @Test
    void realVectorsScoreAsTheReferenceDoes() {
        ok("index", TestData.file("corpora/tatoeba/en-small.tok.txt"), "--scheme", "space");
        ok("vectors", "add", "minilm", TestData.file("embeddings/en-small.minilm.npy"));
        List<String> rows = ok(
                        "evaluate",
                        "minilm",
                        "--questions",
                        TestData.file("embeddings/en-small.questions.tsv"),
                        "--format",
                        "tsv")
                .lines();
        assertThat(TestData.lines("embeddings/expected.tsv").stream().skip(1))
                .hasSize(8)
                .allSatisfy(line -> {
                    String[] expected = line.split("\t", -1);
                    String[] ours = rows.stream()
                            .filter(row -> row.startsWith(expected[0] + "\t" + expected[1] + "\t"))
                            .findFirst()
                            .orElseThrow()
                            .split("\t", -1);
                    assertThat(Integer.parseInt(ours[2])).isCloseTo(Integer.parseInt(expected[2]), within(3));
                    assertThat(ours[3]).isEqualTo(expected[3]);
                });
    }

    @Test
    void aMissingSentenceIsNamedAndAccuracyIsNotZero() throws IOException {
        ok("index", Files.write(folder.resolve("base.txt"), TestData.BASE));
        assertThat(ok("vectors", "add", "v", file("v.txt", THREE)).out()).contains("3 of 4", "i like hot coffee .");
        assertThat(ok("vectors", "list", "--format", "tsv").lines()).containsExactly("v\t3\t3\t3\t4");
        assertThat(ok("evaluate", "v", "--report", folder.resolve("report.html"))
                        .out())
                .contains("3 of 4", "i like hot coffee .", "n/a")
                .doesNotContain("0.0");
        Run table = ok("evaluate", "v", "--format", "tsv");
        assertThat(table.lines().get(0)).startsWith("3cosadd\tallowed\t0\t0\tv\tcorpus\tn/a");
        assertThat(table.err()).contains("3 of 4", "i like hot coffee .");
        assertThat(ok("solve", "i like tea .", "i like coffee .", "i like hot tea .", "--vectors", "v")
                        .out())
                .contains("No vector: i like hot coffee .");
    }

    @Test
    void aReportReplacesOnlyAReportAndIsRefusedBeforeTheScores() throws IOException {
        Path corpus = Files.write(folder.resolve("base.txt"), TestData.BASE);
        Path index = folder.resolve("own-index");
        Run.ok("index", corpus, "-i", index);
        Run.ok("vectors", "add", "v", file("v.txt", THREE), "-i", index);
        Path notes = file("notes.txt", "mine");
        Run refused = Run.of("evaluate", "v", "--report", notes, "-i", index);
        refused.isRefusedWith("notes.txt", "--force");
        assertThat(refused.out()).isEmpty();
        assertThat(notes).hasContent("mine");
        Run.of("evaluate", "v", "--report", corpus, "--force", "-i", index).isRefusedWith("base.txt");
        assertThat(Files.readAllLines(corpus)).isEqualTo(TestData.BASE);
        Run.ok("evaluate", "v", "--report", notes, "--force", "-i", index);
        Run.ok("evaluate", "v", "--report", notes, "-i", index);
        assertThat(notes).content().startsWith("<!DOCTYPE html>");
    }

    @Test
    void aBadOptionChangesNothing() throws IOException {
        Path index = folder.resolve("own-index");
        Path out = folder.resolve("out");
        Run.ok("index", Files.write(folder.resolve("base.txt"), TestData.BASE), "-i", index);
        Run.of("vectors", "add", "v", file("v.txt", THREE), "--format", "nlg", "-i", index)
                .isRefusedWith("nlg");
        assertThat(Run.ok("vectors", "-i", index).out()).isEmpty();
        Run.of("dataset", "-o", out, "--format", "nlg", "-i", index).isRefusedWith("nlg");
        Run.of("dataset", "-o", out, "--held-out", 0.9, "-i", index).isRefusedWith("0.9");
        Run.of("evaluate", "v", "--top", 0, "--report", out, "-i", index).isRefusedWith("--top");
        assertThat(out).doesNotExist();
    }

    @Test
    void everyCommandSaysThatItPassedOverAHeader() throws IOException {
        ok("index", Files.write(folder.resolve("base.txt"), TestData.BASE));
        String note = "passed over line 1 as a header";
        Path keys = file("keys.tsv", "text\n" + String.join("\n", TestData.BASE));
        assertThat(ok("vectors", "add", "v", file("v.txt", "0.5 0.5\n".repeat(4)), "--keys", keys)
                        .err())
                .contains(note);
        assertThat(ok("find", "--batch", keys).err()).contains(note);
        Path questions = file("q.tsv", "A\tB\tC\tD\n" + String.join("\t", TestData.BASE));
        assertThat(ok("evaluate", "v", "--questions", questions).err()).contains(note);
        assertThat(ok("solve", "--batch", questions).err()).contains(note);
    }

    @Test
    void textStaysTextInTheReportAndInCsv() throws IOException {
        String markup = "<img src=x onerror=alert(1)> ";
        List<String> lines = List.of("=1+1 tea", "coffee tea", "=1+1 " + markup + "milk", "coffee " + markup + "milk");
        ok("index", Files.write(folder.resolve("corpus.txt"), lines), "--scheme", "space");
        ok("vectors", "add", "v", file("v.txt", "0.5 0.5\n".repeat(4)));
        Path report = folder.resolve("report.html");
        assertThat(ok("evaluate", "v", "--report", report, "--by-edit", "--format", "csv")
                        .out())
                .contains("1+1 → coffee")
                .doesNotContain(",=1+1", ",\"=1+1");
        assertThat(Files.readString(report)).contains("&lt;img src=x").doesNotContain("<img src=x");
    }

    @Test
    void aDatasetsSentencesAreKeysEvenIfTheyLookLikeCsv() throws IOException {
        List<String> rows = Stream.of("yes,tea", "yes,coffee", "no,tea", "no,coffee")
                .map(text -> "{\"text\": \"" + text + "\"}")
                .toList();
        ok("index", Files.write(folder.resolve("corpus.jsonl"), rows));
        ok("dataset", "-o", folder.resolve("data"), "--held-out", 0);
        Path vectors = file("v.jsonl", "[1, 2]\n".repeat(4));
        for (String keys : List.of("data/sentences.txt", "data/sentences.jsonl")) {
            assertThat(ok("vectors", "add", "v", vectors, "--keys", folder.resolve(keys))
                            .out())
                    .contains("4 of 4");
        }
    }

    @Test
    void aSetThatIsReplacedIsDescribed() throws IOException {
        ok("index", Files.write(folder.resolve("base.txt"), TestData.BASE));
        Path three = file("v.txt", THREE);
        assertThat(ok("vectors", "add", "v", three).err()).doesNotContain("Replaced");
        assertThat(ok("vectors", "add", "v", "--model", "minilm").err())
                .contains("Replaced the set v, which held 3 vectors that were imported.");
        assertThat(ok("vectors", "add", "v", "--keys", file("more.txt", "i like milk .\n"))
                        .err())
                .contains("1 new sentence")
                .doesNotContain("Replaced");
        assertThat(ok("vectors", "add", "v", three).err())
                .contains("Replaced the set v, which held 5 vectors from the model minilm.");
    }

    @Test
    void badUsageIsRefusedInOneLine() throws IOException {
        ok("index", Files.write(folder.resolve("base.txt"), TestData.BASE));
        ok("vectors", "add", "v", file("v.txt", THREE));
        ok("dataset", "-o", folder.resolve("data"), "--held-out", 0);
        Path questions = file("q.tsv", String.join("\t", TestData.BASE));
        run("evaluate", "w").isRefusedWith("no vectors named w", "choose from v");
        run("evaluate", "v", "--methods", "3cos").isRefusedWith("no method 3cos");
        run("evaluate", "v", "--sample", 0).isRefusedWith("from 1 to");
        run("evaluate", "v", "--split", "dev").isRefusedWith("--split needs");
        run("evaluate", "v", "--choices", folder).isRefusedWith("choices/test.jsonl");
        run("evaluate", "v", "--choices", folder.resolve("data")).isRefusedWith("--split");
        run("evaluate", "v", "--questions", questions, "--report", questions).isRefusedWith("is an input");
        run("vectors", "add", "v").isRefusedWith("vectors add NAME FILE");
        run("dataset", "-o", folder.resolve("data"), "--held-out", 0.5).isRefusedWith("0 to 0.4");
        Run.of("solve", "a", "b", "c", "--no-index", "--vectors", "v").isRefusedWith("--vectors");
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Run ok(Object... arguments) {
        return Run.ok(inIndex(arguments));
    }

    private Run run(Object... arguments) {
        return Run.of(inIndex(arguments));
    }

    private Object[] inIndex(Object... arguments) {
        return Stream.concat(Stream.of(arguments), Stream.of("-i", folder.resolve("index")))
                .toArray();
    }

    @Test
    void aSetIsRemovedAndTheOthersStay() throws IOException {
        ok("index", Files.write(folder.resolve("base.txt"), TestData.BASE));
        ok("vectors", "add", "v", file("v.txt", THREE));
        ok("vectors", "add", "w", file("v.txt", THREE));
        assertThat(ok("vectors", "remove", "v").out()).contains("Removed the set v");
        assertThat(ok("vectors", "list", "--format", "tsv").lines()).containsExactly("w\t3\t3\t3\t4");
        assertThat(folder.resolve("index/vectors").toFile().list()).containsExactly("w");
        for (String name : List.of("v", "..")) {
            Run.of("vectors", "remove", name, "-i", folder.resolve("index")).isRefusedWith(name);
        }
        FileUtils.copyDirectory(
                folder.resolve("index/vectors").toFile(),
                folder.resolve("other/vectors").toFile());
        Run.of("vectors", "remove", "w", "-i", folder.resolve("other")).isRefusedWith("not an analogy index");
        try (VectorDraft writing = new VectorFolder(folder.resolve("index")).replace("w")) {
            Run.of("vectors", "remove", "w", "-i", folder.resolve("index")).isRefusedWith("another build");
        }
        ok("verify");
    }

    @Test
    void nothingIsWrittenAmongTheFilesOfAnIndex() throws IOException {
        Path corpus = Files.write(folder.resolve("base.txt"), TestData.BASE);
        Path index = folder.resolve("index");
        ok("index", corpus);
        ok("vectors", "add", "v", file("v.txt", THREE));
        Path link = Files.createSymbolicLink(folder.resolve("link"), index.resolve("sentences"));
        for (Path output : List.of(
                index.resolve("sentences/_9.html"),
                index.resolve("vectors/new/a"),
                link.resolve("a"),
                index.resolve("none/../sentences/a"))) {
            Run.of("evaluate", "v", "--report", output, "--force", "-i", index).isRefusedWith("among the files");
            Run.of("study", corpus, "-o", output).isRefusedWith("among the files");
            Run.of("index", corpus, "-i", output).isRefusedWith("among the files");
            assertThat(output).doesNotExist();
        }
        Run.of("dataset", "-o", index, "-i", index).isRefusedWith("among the files");
        ok("evaluate", "v", "--report", index.resolve("report.html"));
    }
}

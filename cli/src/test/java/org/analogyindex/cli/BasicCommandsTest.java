package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.testing.TestData;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class BasicCommandsTest {
    @TempDir
    Path folder;

    private Path index;
    private Path corpus;

    @BeforeEach
    void indexTheBaseAndOneLoneSentence() throws IOException {
        List<String> lines = new ArrayList<>(TestData.BASE);
        lines.add("=all\u001B[2J\talone");
        index = folder.resolve("my index");
        corpus = Files.write(folder.resolve("corpus.txt"), lines);
        assertThat(Run.ok("index", corpus, "-i", index, "--scheme", "space").out())
                .contains("5 sentences", "1 analogy", "-i \"" + index + "\"");
    }

    @Test
    void solvesOneQuestionOrABatchInOrder() throws IOException {
        assertThat(Run.ok("solve", "-i", index, "I like TEA .", "i like coffee .", "i like hot tea .")
                        .out())
                .contains("i like hot coffee .", "attested");
        assertThat(Run.of("solve", "-i", index, "a", "b", "c").status()).isEqualTo(1);
        Path batch = Files.writeString(folder.resolve("q.tsv"), "p\tq\tr\nx tea .\tx coffee .\ti like tea .\textra\n");
        assertThat(Run.ok("solve", "-i", index, "--batch", batch, "--format", "tsv")
                        .lines())
                .startsWith("p\tq\tr\t\tnone", "x tea .\tx coffee .\ti like tea .\ti like coffee .\tattested");
    }

    @Test
    void aFindBatchCountsWhatItsTableCannotShow() throws IOException {
        Path batch = Files.write(
                folder.resolve("s.txt"), List.of("i like tea .", "nobody said this", "=all\u001B[2J alone"));
        Run run = Run.ok("find", "-i", index, "--batch", batch, "--format", "tsv");
        assertThat(run.lines()).hasSize(1);
        assertThat(run.err())
                .hasLineCount(1)
                .startsWith("Of 3 sentences: 1 not in this corpus, 2 in no analogy, 0 cut short");
        assertThat(Run.ok("find", "-i", index, "--batch", batch, "--format", "jsonl")
                        .err())
                .isEmpty();
        Run.of("find", "-i", index, "--batch", batch, "--limit", -1).isRefusedWith("--limit");
        Run.of("find", "-i", index, "--batch", batch, "--offset", -1).isRefusedWith("--offset");
    }

    @Test
    void aBatchSaysThatItPassedOverAHeader() throws IOException {
        Path batch = Files.writeString(folder.resolve("q.tsv"), "a\tb\tc\nx tea .\tx coffee .\ti like tea .\n");
        Run run = Run.ok("solve", "-i", index, "--batch", batch, "--format", "tsv");
        assertThat(run.lines()).hasSize(1);
        assertThat(run.err()).contains("passed over line 1 as a header");
    }

    @Test
    void anUnexpectedFaultIsNotTakenForNoAnswer() {
        Runnable broken = () -> {
            throw new IllegalStateException("broken");
        };
        CommandLine line = new CommandLine(CommandLine.Model.CommandSpec.wrapWithoutInspection(broken));
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        assertThat(Main.execute(line, new Terminal(OutputStream.nullOutputStream(), err, ""), "--"))
                .isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8))
                .startsWith("analogy: this is a fault of ours")
                .contains("broken", "analogy verify");
    }

    @Test
    void findTellsAnUnknownSentenceFromALonelyOne() {
        Run lonely = Run.of("find", "-i", index, "=all\u001B[2J alone");
        Run unknown = Run.of("find", "-i", index, "nobody said this");
        assertThat(List.of(lonely.status(), unknown.status())).containsOnly(1);
        assertThat(lonely.out()).contains("in no analogy").doesNotContain("not in this corpus", "\u001B");
        assertThat(unknown.out()).contains("not in this corpus");
        assertThat(Run.ok("find", "-i", index, "i like coffee .", "--format", "tsv")
                        .lines())
                .containsExactly("i like coffee .\ti like hot coffee .\ti like tea .\ti like hot tea .");
    }

    @Test
    void exportsKeepTextAsText() throws IOException {
        assertThat(Run.ok("export", "sentences", "-i", index, "--format", "tsv").lines())
                .hasSize(5)
                .endsWith("=all\u001B[2J alone");
        assertThat(Run.ok("export", "sentences", "-i", index, "--format", "csv")
                        .lines()
                        .get(5))
                .startsWith("'=all");
        JsonNode analogies = Json.MAPPER.readTree(
                Run.ok("export", "analogies", "-i", index, "--format", "json").out());
        assertThat(analogies.get(0)).map(JsonNode::asText).containsExactlyInAnyOrderElementsOf(TestData.BASE);
        assertThat(Run.ok("export", "analogies", "-i", index).out()).contains("i like [hot] tea .");
    }

    @Test
    void faultsGiveOneLineAndLeaveTheIndex() throws IOException {
        Run.of("index", Files.writeString(folder.resolve("empty.txt"), ""), "-i", index)
                .isRefusedWith("no sentences");
        Run.of("index", folder.resolve("missing.txt"), "-i", index).isRefusedWith("missing.txt", "no such file");
        Run.of("index", corpus, "-i", index, "--scheem", "char").isRefusedWith("--scheem", "--scheme");
        Run.of("index", corpus, "-i", index, "--vocab", "500").isRefusedWith("--vocab");
        Run.of("index", corpus, "-i", index, "--scheme", "char", "--format", "nlg")
                .isRefusedWith("nlg");
        Run.of("stats", "-i", folder).isRefusedWith("not an analogy index");
        Run.of("stats", "-i", folder.resolve("nowhere")).isRefusedWith("no index at");
        assertThat(Run.ok("stats", "-i", index).out()).contains("scheme space");
    }

    @Test
    void anotherFormatVersionIsRefused() throws IOException {
        try (Directory directory = new IndexFolder(index).openForWriting();
                IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(null))) {
            Map<String, String> data = new HashMap<>();
            writer.getLiveCommitData().forEach(entry -> data.put(entry.getKey(), entry.getValue()));
            data.put("analogy_index_format", "99");
            writer.setLiveCommitData(data.entrySet());
        }
        Run.of("stats", "-i", index).isRefusedWith("format 99");
    }

    @Test
    void filesThatAreNotOursAreNeverDeleted() throws IOException {
        Path inIndex = Files.writeString(index.resolve("_notes.txt"), "mine");
        Path beside = Files.writeString(folder.resolve("segments_1"), "mine");
        Run.ok("index", corpus, "-i", index);
        Run.of("index", corpus, "-i", folder).isRefusedWith("not an empty folder");
        Run.of("index", corpus, "-i", beside).isRefusedWith("not an empty folder");
        assertThat(inIndex).hasContent("mine");
        assertThat(beside).hasContent("mine");
    }
}

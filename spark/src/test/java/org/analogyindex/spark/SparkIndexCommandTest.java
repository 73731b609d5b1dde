package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.analogyindex.cli.Main;
import org.analogyindex.cli.internal.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No master is set here, so Spark cannot start. */
class SparkIndexCommandTest {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final PrintWriter writer = new PrintWriter(printed, true, UTF_8);

    @Test
    void helpListsTheOptionsOfIndexAndItsOwn() {
        assertThat(SparkIndexCommand.run(printed, writer, "--help")).isZero();
        List<String> ofIndex = Pattern.compile("--[a-z-]+")
                .matcher(local("index", "--help"))
                .results()
                .map(MatchResult::group)
                .filter(name -> !name.equals("--version"))
                .toList();
        assertThat(ofIndex).contains("--scheme");
        assertThat(printed.toString(UTF_8))
                .contains(ofIndex)
                .contains("--checkpoint", "--tasks")
                .doesNotContain("analogy index");
    }

    @Test
    void ifSparkCannotStartItsReasonComesFirstAndNothingIsWritten(@TempDir Path folder) throws IOException {
        Path corpus = Files.writeString(folder.resolve("corpus.txt"), "I like tea.\n");
        Path index = folder.resolve("index");
        assertThat(SparkIndexCommand.run(printed, writer, corpus.toString(), "--index=" + index))
                .isEqualTo(2);
        assertThat(printed.toString(UTF_8).lines().findFirst().orElseThrow()).contains("A master URL must be set");
        assertThat(index).doesNotExist();
    }

    private static String local(String... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        assertThat(Main.run(new Terminal(out, OutputStream.nullOutputStream(), ""), args))
                .isZero();
        return out.toString(UTF_8);
    }

    @ParameterizedTest
    @CsvSource({
        "--tasks=0, --tasks must be from 1",
        "--scheme=letters, letters",
        "--mask=some, some",
        "--format=nlg, no nlg form",
        "--vocab=500, --vocab needs --scheme bpe",
        "--index=hdfs:///index, on the driver's disk"
    })
    void aBadOptionIsRefusedInOneLine(String option, String words) {
        assertThat(SparkIndexCommand.run(printed, writer, "corpus.txt", option)).isEqualTo(2);
        assertThat(printed.toString(UTF_8)).hasLineCount(1).contains(words);
    }
}

package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import org.analogyindex.cli.internal.Terminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No master is set here, so each of these would fail if it started Spark. */
class SparkIndexCommandTest {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Terminal terminal = new Terminal(printed, printed, "");

    @Test
    void helpListsTheOptionsOfIndexAndItsOwn() {
        assertThat(SparkIndexCommand.run(terminal, "--help")).isZero();
        assertThat(printed.toString(UTF_8))
                .contains("--scheme", "--mask", "--index", "--checkpoint", "--tasks")
                .doesNotContain("analogy index");
    }

    @ParameterizedTest
    @CsvSource({
        "--tasks=0, --tasks must be from 1",
        "--scheme=letters, letters",
        "--mask=some, some",
        "--index=hdfs:///index, on the driver's disk"
    })
    void aBadOptionIsRefusedInOneLine(String option, String words) {
        assertThat(SparkIndexCommand.run(terminal, "corpus.txt", option)).isEqualTo(2);
        assertThat(printed.toString(UTF_8)).hasLineCount(1).contains(words);
    }
}

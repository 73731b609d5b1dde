package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Terminal;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerminalSafetyTest {
    private static final String CLEAR_SCREEN = "\u001B[2J";
    private static final String OVERRIDE = Character.toString(0x202E);
    private static final String CONTROL_SEQUENCE = Character.toString(0x9B);

    @TempDir
    static Path folder;

    @BeforeAll
    static void index() throws IOException {
        Path corpus = Files.write(
                folder.resolve("corpus.txt"),
                Stream.of("thé", "café", "thé chaud", "café chaud")
                        .map(text -> "x" + CLEAR_SCREEN + OVERRIDE + CONTROL_SEQUENCE + " 😀 " + text)
                        .toList());
        Run.ok("index", corpus, "-i", folder.resolve("index"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "tsv", "csv", "json", "jsonl", "nlg"})
    void aTerminalGetsNothingThatItWouldObey(String format) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(out, OutputStream.nullOutputStream(), "1");
        assertThat(Main.run(terminal, "export", "clusters", "--format", format, "-i", folder + "/index"))
                .isZero();
        assertThat(out.toString(UTF_8))
                .doesNotContain(CLEAR_SCREEN, OVERRIDE, CONTROL_SEQUENCE)
                .contains("<U+202E>", "chaud", "é");
    }

    @ParameterizedTest
    @ValueSource(strings = {"export sentences", "find thé", "solve a b a", "clusters"})
    void csvStartsWithAMarkIfAsked(String command) {
        String line = command + " --format csv --bom -i " + folder.resolve("index");
        assertThat(Run.of((Object[]) line.split(" ", -1)).out()).startsWith("\uFEFF");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tsv", "csv"})
    void aPipeGetsTheExactText(String format) {
        assertThat(Run.ok("export", "analogies", "--format", format, "-i", folder.resolve("index"))
                        .out())
                .contains(CLEAR_SCREEN + OVERRIDE + CONTROL_SEQUENCE + " 😀 thé chaud");
    }
}

package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.cli.internal.Terminal;

/** One run of the command line, in this JVM. */
public record Run(int status, String out, String err) {
    /** Runs a command. Paths and numbers may stand among the arguments. */
    public static Run of(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        int status = Main.run(new Terminal(out, err, ""), words);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Runs a command that must succeed. */
    public static Run ok(Object... arguments) {
        Run run = of(arguments);
        assertThat(run.status()).as(run.err()).isZero();
        return run;
    }

    public List<String> lines() {
        return out.lines().toList();
    }

    /** Asserts exit status 2, and one line on standard error that has all these words. */
    public void isRefusedWith(String... words) {
        assertThat(status).isEqualTo(2);
        assertThat(err).hasLineCount(1).contains(words).doesNotContain("Exception");
    }
}

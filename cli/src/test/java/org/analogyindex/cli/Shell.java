package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Runs real shell commands, for the tests of what is packaged. */
final class Shell {
    /** The top of the checkout. */
    static final Path ROOT = Path.of("").toAbsolutePath().getParent();

    private Shell() {}

    /** Runs a bash script that stops at its first failure. */
    static Run run(Path folder, Map<String, String> environment, String script)
            throws IOException, InterruptedException {
        Path out = Files.createTempFile("analogy", ".out");
        Path err = Files.createTempFile("analogy", ".err");
        Path file = Files.writeString(Files.createTempFile("analogy", ".sh"), script);
        ProcessBuilder builder = new ProcessBuilder("bash", "-e", "-o", "pipefail", file.toString())
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        try {
            process.getOutputStream().close();
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as("%s ends", script)
                    .isTrue();
            return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.delete(out);
            Files.delete(err);
            Files.delete(file);
        }
    }
}

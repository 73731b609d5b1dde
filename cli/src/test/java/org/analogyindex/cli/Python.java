package org.analogyindex.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A Python with NumPy and gensim. Without one a test is skipped, but in CI it fails. */
final class Python {
    private static final Optional<String> PROGRAM = Stream.of("python3", "/usr/bin/python3")
            .filter(Python::hasLibraries)
            .findFirst();

    private Python() {}

    /** Runs a script in a folder, with {@code np} imported, and returns the lines that it prints. */
    static List<String> run(Path folder, String script, Object... arguments) throws IOException, InterruptedException {
        assumeTrue(PROGRAM.isPresent() || "true".equals(System.getenv("CI")), "no python3 has NumPy and gensim");
        assertThat(PROGRAM).as("a python3 with NumPy and gensim").isPresent();
        List<String> command = Stream.concat(
                        Stream.of(PROGRAM.get(), "-X", "utf8", "-c", "import sys, numpy as np\n" + script),
                        Stream.of(arguments).map(Object::toString))
                .toList();
        Path errors = folder.resolve("python-errors.txt");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(Files.readString(errors)).isZero();
        return out.lines().toList();
    }

    private static boolean hasLibraries(String program) {
        try {
            return new ProcessBuilder(
                                    program,
                                    "-c",
                                    "import importlib.util as u, sys; sys.exit(not u.find_spec('gensim'))")
                            .start()
                            .waitFor()
                    == 0;
        } catch (IOException | InterruptedException e) {
            return false;
        }
    }
}

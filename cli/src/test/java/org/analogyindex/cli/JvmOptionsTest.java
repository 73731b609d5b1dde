package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The files from which both launchers take their JVM options. */
class JvmOptionsTest {
    private static final Path FOLDER = Path.of("src", "main", "sh", "jvm");

    @Test
    void theTableNamesRealCommandsAndEveryFile() throws IOException {
        Set<Path> named = new HashSet<>(Set.of(FOLDER.resolve("all.options")));
        for (String row : withoutComments(FOLDER.resolve("commands.txt"))) {
            assertThat(row).matches("[a-z]+ [a-z]+");
            String[] words = row.split(" ", -1);
            assertThat(Run.ok(words[0], "--help").out()).contains("analogy " + words[0]);
            named.add(FOLDER.resolve(words[1] + ".options"));
        }
        assertThat(optionFiles()).containsExactlyInAnyOrderElementsOf(named);
    }

    /** Java ignores a pattern that matches no code, so such an option would be lost in silence when the code moved. */
    @Test
    void noOptionNamesCode() throws IOException {
        for (Path file : optionFiles()) {
            assertThat(withoutComments(file))
                    .as(file.toString())
                    .noneMatch(option -> option.matches(".*(analogyindex|Compile(Command|Only|rDirectives)).*"));
        }
    }

    @Test
    void javaAcceptsEachFile() throws Exception {
        for (Path file : optionFiles()) {
            Run java = Child.finish(Child.start(Main.class, List.of("@" + file, "-version")));
            assertThat(java.status()).as(file + ": " + java.out() + java.err()).isZero();
        }
    }

    private static List<Path> optionFiles() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.filter(file -> file.toString().endsWith(".options")).toList();
        }
    }

    private static List<String> withoutComments(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .toList();
    }
}

package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each page's {@code sh} blocks in order, through the real launcher, and follows its links. */
@DisabledOnOs(OS.WINDOWS)
class DocsIT {
    private static final Pattern EXAMPLE = Pattern.compile("^```sh\n(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern CODE = Pattern.compile("```.*?```|`[^`\n]*`", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]*))?\\)");

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Shell.ROOT);
                Stream<Path> docs = Files.list(Shell.ROOT.resolve("docs"))) {
            return Stream.concat(top, docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    static List<Path> pagesWithExamples() throws IOException {
        return pages().stream()
                .filter(page -> EXAMPLE.matcher(read(page)).find())
                .toList();
    }

    /** The first run archives classes and indexes the sample, which pages that start together would each do. */
    @BeforeAll
    static void runOnce(@TempDir Path folder) throws Exception {
        Run run = Shell.run(
                folder, Map.of("ANALOGY", Shell.ROOT.resolve("analogy").toString()), "\"$ANALOGY\" stats");
        assertRanCleanly(run, "the first run");
    }

    @ParameterizedTest
    @MethodSource("pagesWithExamples")
    @Execution(ExecutionMode.CONCURRENT)
    void examplesRun(Path page, @TempDir Path folder) throws Exception {
        Path launcher = Files.createSymbolicLink(folder.resolve("analogy"), Shell.ROOT.resolve("analogy"));
        Path sample = Files.createDirectory(folder.resolve("index-data")).resolve("sample");
        Files.createSymbolicLink(sample, Shell.ROOT.resolve("index-data/sample"));
        for (String example : EXAMPLE.matcher(read(page))
                .results()
                .map(found -> found.group(1))
                .toList()) {
            assertRanCleanly(Shell.run(folder, Map.of(), example), example);
        }
        Files.delete(launcher);
        Files.delete(sample);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(Path page) {
        LINK.matcher(CODE.matcher(read(page)).replaceAll("")).results().forEach(link -> {
            Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
            assertThat(target).as(link.group()).exists();
            if (link.group(2) != null) {
                assertThat(anchors(target)).as(link.group()).contains(link.group(2));
            }
        });
    }

    private static void assertRanCleanly(Run run, String what) {
        assertThat(run.status()).as("%s%n%s", what, run.err()).isZero();
        assertThat(run.err()).as(what).doesNotContain("WARNING", "Exception");
    }

    private static Stream<String> anchors(Path page) {
        return read(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("^#+ |[^\\p{L}\\d _-]", "")
                        .replace(' ', '-'));
    }

    private static String read(Path page) {
        try {
            return Files.readString(page);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}

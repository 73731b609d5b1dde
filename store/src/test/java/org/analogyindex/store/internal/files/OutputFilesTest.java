package org.analogyindex.store.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
    @TempDir
    Path folder;

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() {
        Path file = folder.resolve("new/out.txt");
        OutputFiles.writeText(file, List.of(), out -> out.write("old"));
        assertThatThrownBy(() -> OutputFiles.writeText(file, List.of(), out -> {
                    out.write("x".repeat(100_000));
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(BadInputException.class)
                .hasMessage("cannot write " + file + ": No space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.resolve("new").toFile().list()).containsExactly("out.txt");
    }

    @Test
    void anInputIsNeverOverwrittenUnderAnyName() throws IOException {
        Path input = Files.writeString(folder.resolve("in.txt"), "corpus");
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), input);
        for (Path output : List.of(input, link, folder.resolve("./in.txt"), folder.resolve("none/../in.txt"))) {
            for (Path given : List.of(input, folder)) {
                assertThatThrownBy(() -> OutputFiles.writeText(output, List.of(given), out -> out.write("x")))
                        .hasMessageContaining("is an input");
            }
        }
        assertThatThrownBy(() -> OutputFiles.writeFolder(folder, List.of(input), draft -> {
                    Files.writeString(draft.resolve("a.txt"), "x");
                    Files.writeString(draft.resolve("in.txt"), "x");
                }))
                .hasMessageContaining("is an input");
        assertThat(input).hasContent("corpus");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.txt", "link.txt");
    }

    @Test
    void aFolderAppearsWholeAndKeepsOtherFiles() throws IOException {
        Path output = folder.resolve("report");
        assertThatThrownBy(() -> OutputFiles.writeFolder(output, List.of(), draft -> {
                    Files.writeString(draft.resolve("a.txt"), "half");
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(folder).isEmptyDirectory();

        OutputFiles.writeFolder(output, List.of(), draft -> Files.writeString(draft.resolve("a.txt"), "one"));
        Files.writeString(output.resolve("mine.txt"), "mine");
        OutputFiles.writeFolder(output, List.of(), draft -> Files.writeString(draft.resolve("a.txt"), "two"));
        assertThat(output.resolve("a.txt")).hasContent("two");
        assertThat(output.toFile().list()).containsExactlyInAnyOrder("a.txt", "mine.txt");
    }
}

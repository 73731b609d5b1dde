package org.analogyindex.store.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.store.internal.written.WrittenFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFilesTest {
    @TempDir
    Path folder;

    final OutputFiles plain = new OutputFiles(false);
    final OutputFiles forced = new OutputFiles(true);

    @Test
    void aFailedWriteLeavesTheOldFileAndNothingElse() {
        Path file = folder.resolve("new/out.txt");
        plain.writeText(file, out -> out.write("old"));
        assertThatThrownBy(() -> plain.writeText(file, out -> {
                    out.write("x".repeat(100_000));
                    throw new IOException("No space left on device");
                }))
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
                assertThatThrownBy(() -> forced.withInputs(List.of(given)).writeText(output, out -> out.write("x")))
                        .hasMessageContaining("is an input");
            }
        }
        assertThatThrownBy(() -> forced.withInputs(List.of(input)).writeFolder(folder, draft -> {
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
        assertThatThrownBy(() -> plain.writeFolder(output, draft -> {
                    Files.writeString(draft.resolve("a.txt"), "half");
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(folder).isEmptyDirectory();

        plain.writeFolder(output, draft -> Files.writeString(draft.resolve("a.txt"), "one"));
        Files.writeString(output.resolve("mine.txt"), "mine");
        plain.writeFolder(output, draft -> Files.writeString(draft.resolve("a.txt"), "two"));
        assertThat(output.resolve("a.txt")).hasContent("two");
        assertThat(output.toFile().list()).containsExactlyInAnyOrder("a.txt", "mine.txt");
    }

    @Test
    void anEditedFileIsReplacedOnlyByForce() throws IOException {
        Path file = folder.resolve("card.md");
        plain.writeText(file, out -> out.write("one"));
        plain.writeText(file, out -> out.write("two"));
        Files.writeString(file, "twO");
        assertThatThrownBy(() -> plain.check(file))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'force'");
        forced.writeText(file, out -> out.write("three"));
        assertThat(file).hasContent("three");
    }

    @Test
    void ourOwnOutputIsProtectedOnceItHasBeenIndexed() {
        Path file = folder.resolve("sentences.txt");
        OutputFiles output = new OutputFiles(true, List.of(), List.of("../sentences.txt"));
        output.writeText(file, out -> out.write("one"));
        output.check(file);
        WrittenFiles.forget(file.toString());
        assertThatThrownBy(() -> output.check(file)).hasMessageContaining("is an input");
    }

    @Test
    void aSourceThatIsALinkIsProtectedUnderEitherName() throws IOException {
        Path real = Files.writeString(folder.resolve("real.txt"), "corpus");
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), real);
        for (String source : List.of("link.txt", "real.txt")) {
            assertThatThrownBy(() -> new OutputFiles(true, List.of(), List.of(source)).check(link))
                    .hasMessageContaining("is an input");
        }
        assertThatThrownBy(() -> new OutputFiles(true, List.of(), List.of(link.toString())).check(real))
                .hasMessageContaining("is an input");
    }

    @Test
    void aDashIsNotTakenForAName() {
        OutputFiles forced = new OutputFiles(true);
        assertThatThrownBy(() -> forced.check(Path.of("-"))).hasMessageContaining("standard output");
        assertThatThrownBy(() -> forced.checkFolder(Path.of("-"), List.of())).hasMessageContaining("standard output");
    }

    @Test
    void theDraftOfAKilledRunIsClearedAndThatOfALiveRunIsNot() throws IOException {
        Path killed = Files.createDirectories(folder.resolve(".partial-123/draft"));
        Path users = Files.createDirectories(folder.resolve(".partial-notes/draft"));
        plain.writeFolder(folder.resolve("live"), draft -> {
            Files.writeString(draft.resolve("a.txt"), "a");
            plain.writeText(folder.resolve("other.txt"), out -> out.write("b"));
        });
        assertThat(folder.resolve("live/a.txt")).hasContent("a");
        assertThat(killed.getParent()).doesNotExist();
        assertThat(users).exists();
    }
}

package org.analogyindex.store.internal.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.store.internal.inputs.InputMarks;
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
        assertThat(folder.resolve("new").toFile().list()).containsExactlyInAnyOrder("out.txt", ".out.txt.analogy");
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
        assertThatThrownBy(() -> forced.withInputs(List.of(input)).writeFolder(folder, "data", List.of(), draft -> {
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
        assertThatThrownBy(() -> plain.writeFolder(output, "data", List.of(), draft -> {
                    Files.writeString(draft.resolve("a.txt"), "half");
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);
        assertThat(folder).isEmptyDirectory();

        plain.writeFolder(output, "data", List.of(), draft -> Files.writeString(draft.resolve("a.txt"), "one"));
        Files.writeString(output.resolve("mine.txt"), "mine");
        plain.writeFolder(output, "data", List.of(), draft -> Files.writeString(draft.resolve("a.txt"), "two"));
        assertThat(output.resolve("a.txt")).hasContent("two");
        assertThat(output.toFile().list()).containsExactlyInAnyOrder("a.txt", "mine.txt", ".analogy-data");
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
    void outputIsKnownAfterAMove() throws IOException {
        plain.writeText(folder.resolve("here/report.html"), out -> out.write("one"));
        writeFiles(plain, folder.resolve("here"), "a.txt");
        Path there = Files.move(folder.resolve("here"), folder.resolve("there"));
        plain.writeText(there.resolve("report.html"), out -> out.write("two"));
        writeFiles(plain, there, "b.txt");
        assertThat(there.resolve("report.html")).hasContent("two");
        assertThat(there.resolve("a.txt")).doesNotExist();
    }

    @Test
    void aFileThatTheNewOutputLacksIsDeletedOnlyIfUneditedOrForced() throws IOException {
        writeFiles(plain, folder, "a.txt", "b.txt");
        plain.writeFolder(folder, "other", List.of(), draft -> Files.writeString(draft.resolve("c.txt"), "c"));
        Path edited = Files.writeString(folder.resolve("b.txt"), "mine");
        assertThatThrownBy(() -> writeFiles(plain, folder, "a.txt")).hasMessageContaining("b.txt");
        assertThat(edited).hasContent("mine");
        writeFiles(forced, folder, "a.txt");
        assertThat(edited).doesNotExist();
        assertThat(folder.resolve("c.txt")).hasContent("c");
    }

    @Test
    void aRecordCannotNameAFileOutsideItsFolder() throws IOException {
        Path outside = Files.writeString(folder.resolve("mine.txt"), "mine");
        Path output = Files.createDirectory(folder.resolve("out"));
        OutputRecord.write(
                output.resolve(".analogy-data"),
                List.of(
                        OutputRecord.line("../mine.txt", outside),
                        OutputRecord.line(outside.toString(), outside),
                        "?"));
        writeFiles(forced, output, "a.txt");
        assertThat(outside).hasContent("mine");
    }

    @Test
    void twoRunsNeverWriteOneFolderAtOnce() {
        plain.writeFolder(folder, "data", List.of(), draft -> {
            Files.writeString(draft.resolve("a.txt"), "first");
            assertThatThrownBy(() -> writeFiles(plain, folder, "a.txt")).hasMessageContaining("another run");
        });
        assertThat(folder.resolve("a.txt")).hasContent("first");
    }

    @Test
    void onlyTheSameFileIsASourceOfAnIndex() throws IOException {
        Path corpus = Files.createDirectory(folder.resolve("corpus")).resolve("train.txt");
        plain.writeText(corpus, out -> out.write("our own output, which is then indexed"));
        List<String> marks = InputMarks.of(List.of("train.txt", corpus.toString()), List.of());
        OutputFiles output = new OutputFiles(true, List.of(), new InputMarks(List.of("train.txt"), marks));
        output.check(Files.writeString(folder.resolve("train.txt"), "a namesake"));

        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), corpus);
        assertThatThrownBy(() -> output.check(link)).hasMessageContaining("is an input");
        Path moved = Files.move(corpus.getParent(), folder.resolve("moved")).resolve("train.txt");
        assertThatThrownBy(() -> output.check(moved)).hasMessageContaining("is an input");
        Files.createDirectory(corpus.getParent());
        Files.writeString(corpus, "edited");
        assertThatThrownBy(() -> output.check(corpus)).hasMessageContaining("is an input");
    }

    @Test
    void anIndexWithNoMarksProtectsANamesakeOnlyWhereItsSourceIsNotFound() throws IOException {
        Path archive =
                Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.zip"), "corpus");
        Path namesake = Files.writeString(folder.resolve("a.zip"), "other");
        OutputFiles found = new OutputFiles(true, List.of(), new InputMarks(List.of(archive + "/en.txt"), List.of()));
        found.check(namesake);
        assertThatThrownBy(() -> found.check(archive)).hasMessageContaining("is an input");
        OutputFiles lost = new OutputFiles(true, List.of(), new InputMarks(List.of("a.zip/en.txt"), List.of()));
        assertThatThrownBy(() -> lost.check(namesake)).hasMessageContaining("has the name of");
    }

    private static void writeFiles(OutputFiles output, Path folder, String... names) {
        output.writeFolder(folder, "data", List.of(), draft -> {
            for (String name : names) {
                Files.writeString(draft.resolve(name), name);
            }
        });
    }

    @Test
    void aDashIsNotTakenForAName() {
        OutputFiles forced = new OutputFiles(true);
        assertThatThrownBy(() -> forced.check(Path.of("-"))).hasMessageContaining("standard output");
        assertThatThrownBy(() -> forced.checkFolder(Path.of("-"), "data", List.of()))
                .hasMessageContaining("standard output");
    }

    @Test
    void theDraftOfAKilledRunIsClearedAndThatOfALiveRunIsNot() throws IOException {
        Path killed = Files.createDirectories(folder.resolve(".partial-123/draft"));
        Path users = Files.createDirectories(folder.resolve(".partial-notes/draft"));
        plain.writeFolder(folder.resolve("live"), "data", List.of(), draft -> {
            Files.writeString(draft.resolve("a.txt"), "a");
            plain.writeText(folder.resolve("other.txt"), out -> out.write("b"));
        });
        assertThat(folder.resolve("live/a.txt")).hasContent("a");
        assertThat(killed.getParent()).doesNotExist();
        assertThat(users).exists();
    }
}

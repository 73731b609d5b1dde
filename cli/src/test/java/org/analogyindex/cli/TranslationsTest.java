package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.result.Sentence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TranslationsTest {
    @TempDir
    Path folder;

    private Path file(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    private Path index() {
        return folder.resolve("index");
    }

    private List<List<String>> stored() throws IOException {
        Run.ok("verify", "-i", index());
        try (AnalogyIndex index = AnalogyIndex.open(index())) {
            return index.sentences().map(Sentence::translations).toList();
        }
    }

    @Test
    void aSentenceKeepsAllItsTranslationsThroughAnAppend() throws IOException {
        Path table = file("a.tsv", "Hello there.\t\nGo.\tVa !\nGo.\tAllez !\ngo.\tVa !\nGO.\tFile !\nRun now.\t\n");
        Run.ok("index", table, "--column", 1, "--translation", 2, "-i", index());
        assertThat(stored()).containsExactly(List.of(), List.of("Va !", "Allez !", "File !"), List.of());

        Run.ok("index", file("b.txt", "Wait.\n"), "--append", "-i", index());
        Path more = file("c.csv", "fr,en\nCours !,Run now.\nMarche !,Go.\n");
        Run.ok("index", more, "--translation", "French", "--append", "-i", index());
        assertThat(stored())
                .containsExactly(
                        List.of(), List.of("Va !", "Allez !", "Marche !", "File !"), List.of("Cours !"), List.of());
    }

    @Test
    void aBlankLineInOneAlignedFileShiftsNothing() throws IOException {
        Path english = file("en.txt", "One.\n\nThree.\nFour.\nFive.\n");
        Path german = file("de.txt", "Eins.\r\nZwei.\r\nDrei.\r\n\r\nFünf.\r\n\r\n");
        Run.ok("index", english, "--translation-file", german, "-i", index());
        assertThat(stored()).containsExactly(List.of("Eins."), List.of("Drei."), List.of(), List.of("Fünf."));
    }

    @Test
    void translationsThatDoNotFitAreRefused() throws IOException {
        Path english = file("en.txt", "One.\nTwo.\nThree.\n");
        Path german = file("de.txt", "Eins.\nDrei.\n");
        Path table = file("t.tsv", "One.\tEins.\nTwo.\tZwei.\n");
        Run.of("index", english, "--translation-file", german, "-i", index())
                .isRefusedWith("en.txt has 3 lines", "de.txt has 2");
        Run.of("index", english, german, "--translation-file", german, "-i", index())
                .isRefusedWith("--translation-file once for each");
        Run.of("index", english, "--translation", 2, "-i", index()).isRefusedWith("one column", "--translation-file");
        Run.of("index", table, "--translation", 3, "-i", index()).isRefusedWith("no column", "--translation");
        Run.of("index", table, "--column", 2, "--translation", 2, "-i", index()).isRefusedWith("both");
        assertThat(index()).doesNotExist();
    }
}

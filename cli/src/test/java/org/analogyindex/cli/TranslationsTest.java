package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Found;
import org.analogyindex.searcher.result.Sentence;
import org.analogyindex.searcher.result.Translations;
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
    void listingsShowTranslationsOrKeepTheAnalogiesAmongThem() throws IOException {
        Path table = file("t.tsv", """
                I like tea.\tTee mag ich.
                I like tea.\tIch mag Tee.
                I like coffee.\tIch mag Kaffee.
                I like hot tea.\tIch mag heißen Tee.
                I like hot coffee.\tIch mag heißen Kaffee.
                I like green tea.\tIch mag Grüntee.
                I like green coffee.\t
                """);
        assertThat(Run.ok("index", table, "--translation", 2, "-i", index()).out())
                .contains(
                        "Line 1: I like tea.\n  tokens: i | like | tea | .\n  translation: Tee mag ich.\n", "Line 7:");

        assertThat(Run.ok("find", "I like tea.", "--translated", "--format", "tsv", "-i", index())
                        .lines())
                .singleElement()
                .satisfies(row -> assertThat(row.split("\t", -1))
                        .hasSize(8)
                        .contains("I like hot coffee.", "Ich mag Tee.", "Ich mag heißen Kaffee."));
        assertThat(Run.ok("find", "I like tea.", "--translations", "-i", index())
                        .out())
                .contains("2 analogies", "Tee mag ich. | Ich mag Tee. : ", " : —");
        assertThat(Run.ok("export", "analogies", "--translations", "--format", "tsv", "-i", index())
                        .lines())
                .hasSize(3);
        assertThat(Run.ok("export", "analogies", "--format", "jsonl", "-i", index())
                        .out())
                .doesNotContain("translations");
        assertThat(Run.ok("export", "sentences", "--translations", "--format", "tsv", "-i", index())
                        .lines())
                .startsWith("I like tea.\tTee mag ich. | Ich mag Tee.")
                .endsWith("I like green coffee.\t");

        Run.ok("index", table, "--column", 1, "-i", index());
        Run.of("export", "analogies", "--translated", "-i", index())
                .isRefusedWith("no translations", "--translation-file");
    }

    @Test
    void theAnalogiesKeptAreThoseWithAnyFourTranslationsThatHold() throws IOException {
        Random random = new Random(17);
        List<Source> sources = new ArrayList<>();
        for (int line = 1; line <= 70; line++) {
            String text = random.nextInt(4) + " and " + random.nextInt(4) + " " + "xy".charAt(random.nextInt(2));
            List<String> words = new ArrayList<>(List.of(text.split(" ", -1)));
            Collections.shuffle(words.subList(0, 1 + random.nextInt(4)), random);
            sources.add(new Source(text, "f", line, null)
                    .withTranslations(line % 9 == 0 ? List.of() : List.of(String.join(" ", words))));
        }
        new IndexBuilder(BuildOptions.DEFAULT).build(RawCorpus.ofSources(sources), index());
        try (AnalogyIndex index = AnalogyIndex.open(index())) {
            List<List<String>> kept =
                    slowlyKept(index, index.analogies(Translations.SHOWN).toList());
            assertThat(kept).isNotEmpty().hasSizeLessThan((int)
                    index.analogies().count());
            assertThat(index.analogies(Translations.ANALOGOUS).map(Analogy::terms))
                    .containsExactlyElementsOf(kept);
            for (Sentence sentence : index.sentences().toList()) {
                List<List<String>> all = slowlyKept(
                        index,
                        index.find(sentence.text(), 0, 10_000, Translations.SHOWN)
                                .analogies());
                for (int offset : new int[] {0, 2, 10_000}) {
                    Found page = index.find(sentence.text(), offset, 3, Translations.ANALOGOUS);
                    assertThat(page.total()).isEqualTo(all.size());
                    assertThat(page.analogies().stream().map(Analogy::terms).toList())
                            .isEqualTo(all.stream().skip(offset).limit(3).toList());
                }
            }
        }
    }

    private static List<List<String>> slowlyKept(AnalogyIndex index, List<Analogy> analogies) {
        return analogies.stream()
                .filter(analogy -> {
                    List<List<String>> t = analogy.translations();
                    return t.get(0).stream()
                            .anyMatch(a -> t.get(1).stream()
                                    .anyMatch(b -> t.get(2).stream()
                                            .anyMatch(c -> t.get(3).stream()
                                                    .anyMatch(d -> index.check(a, b, c, d)
                                                                    .level()
                                                            == Check.Level.TOKENS))));
                })
                .map(Analogy::terms)
                .toList();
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

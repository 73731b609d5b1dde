package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code inflect}, and the grids of inflection tables and of word lists. */
class ParadigmCommandsTest {
    @TempDir
    static Path folder;

    private static Path forms;

    @BeforeAll
    static void build() {
        forms = folder.resolve("forms");
        Run.ok("index", "../index-data/sample/en-forms.tsv", "-i", forms);
    }

    private static Path index(List<String> lines, Object... options) throws IOException {
        Path file = Files.write(Files.createTempFile(folder, "lines", ".txt"), lines);
        Path index = Path.of(file + ".index");
        Run.ok(Stream.concat(Stream.of("index", file, "-i", index), Stream.of(options))
                .toArray());
        return index;
    }

    private static List<String> proposals(Path index) {
        return Run.ok("grids", "--fill", "-i", index, "--format", "tsv").lines().stream()
                .map(line -> line.split("\t", -1))
                .filter(cells -> cells[4].equals("generated"))
                .map(cells -> cells[3])
                .toList();
    }

    @Test
    void aFormIsTheTablesOwnOrFollowsByAnalogy() {
        assertThat(Run.ok("inflect", "Go", "pst", "v", "-i", forms).out()).contains("went", "in the table");
        assertThat(Run.ok("inflect", "dream", "V;PST", "-i", forms).out()).contains("dreamed", "also has dreamt");
        assertThat(Run.ok("inflect", "worry", "V;PST", "-i", forms).out()).contains("generated", ":: worry : worried");
    }

    @Test
    void aTableThatIsOnlyTheLexiconInflectsToo() throws IOException {
        Path index = index(List.of("I walk."), "--lexicon", "../index-data/sample/en-forms.tsv");
        assertThat(Run.ok("inflect", "go", "V;PST", "-i", index).out()).contains("went");
        assertThat(Run.ok("inflect", "worry", "V;PST", "-i", index).out()).contains("worried");
    }

    @Test
    void thereIsNoAnswerForUnknownTagsOrLetters() {
        Run future = Run.of("inflect", "walk", "V;FUT", "-i", forms);
        assertThat(future.status()).isEqualTo(1);
        assertThat(future.out()).contains("no row has these tags", "V;PST");
        assertThat(Run.of("inflect", "идти", "V;PST", "-i", forms).status()).isEqualTo(1);
    }

    @Test
    void badQuestionsAreRefused() throws IOException {
        Run.of("inflect", "walk", "-i", forms).isRefusedWith("lemma and its tags");
        Run.of("inflect", " ", "V;PST", "-i", forms).isRefusedWith("lemma");
        Run.of("inflect", "walk", ";", "-i", forms).isRefusedWith("tags are empty");
        Run.of("inflect", "a".repeat(300), "V;PST", "-i", forms).isRefusedWith("lemma", "200");
        Run.of("inflect", "walk", "V;PST", "-i", index(List.of("I walk."))).isRefusedWith("not an inflection table");
        Path spaced = Files.writeString(folder.resolve("spaced.txt"), "bake V;PST\nlady N;PL\n");
        Run.of("inflect", "--batch", spaced, "-i", forms).isRefusedWith("line 1", "tabs");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bake\tV;PST\nlady\tN;PL\n",
                "bake\t\tV;PST\n\nlady\t\tN;PL\n",
                "bake\tbook\tV;PST\nlady\tladys\tN;PL\n",
                "tags,lemma\nV;PST,bake\nN;PL,lady\n",
                "{\"lemma\": \"bake\", \"tags\": \"V;PST\"}\n{\"lemma\": \"lady\", \"tags\": \"N;PL\"}\n"
            })
    void aBatchIsReadInAnyLayout(String text) throws IOException {
        Path file = Files.writeString(folder.resolve(text.startsWith("tags") ? "batch.csv" : "batch"), text);
        assertThat(Run.ok("inflect", "--batch", file, "-i", forms, "--format", "tsv")
                        .lines())
                .containsExactly("bake\tbaked\tV;PST\tgenerated", "lady\tladies\tN;PL\tgenerated");
    }

    @Test
    void aBatchWithNoRowsEnds() throws IOException {
        Path file = Files.writeString(folder.resolve("header.tsv"), "lemma\ttags\n");
        assertThat(Run.ok("inflect", "--batch", file, "-i", forms, "--format", "tsv")
                        .out())
                .isEmpty();
    }

    @Test
    void aTableHasAGridForEachPartOfSpeechAndOnlyItsGapsAreFilled() {
        assertThat(Run.ok("grids", "--focus", "went", "--rows", 1, "-i", forms).out())
                .containsPattern("V;NFIN +V;PRS;3;SG +V;PST +V.PTCP;PRS\\s+go +go +: goes +: went +: going")
                .doesNotContain("N;PL");
        assertThat(Run.ok("grids", "-i", forms, "--format", "tsv").out()).contains("\tdreamt\tattested\tdream\tV;PST");
        assertThat(proposals(forms))
                .containsExactlyInAnyOrder(
                        "jumped opened listening helps stayed loving smiles hurries studied dropping pushes dogs stories foxes"
                                .split(" ", -1));
    }

    @Test
    void aFormThatLemmasOfItsKindNeverHaveIsNotMissing() throws IOException {
        List<String> rows = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            String lemma = "ta" + (char) ('a' + i % 20) + (char) ('a' + i / 20);
            rows.add(lemma + "\t" + lemma + "l\tV;PST");
            rows.add(lemma + "\t" + lemma + (i % 2 == 0 ? "et\tV;PRS" : "ut\tV;FUT"));
        }
        rows.remove(0);
        assertThat(proposals(index(rows))).containsExactly("taaal");
    }

    @Test
    void aNounWithNoPluralGetsNone() throws IOException {
        List<String> rows = new ArrayList<>();
        for (String noun : List.of("talo", "kala", "sana", "muna", "kana", "vilja")) {
            Map.of("NOM", "", "GEN", "n", "INE", "ssa", "ELA", "sta").forEach((tag, ending) -> {
                rows.add(noun + "\t" + noun + ending + "\tN;SG;" + tag);
                rows.add(noun + "\t" + noun + "i" + ending + "\tN;PL;" + tag);
            });
        }
        rows.removeIf(row -> row.matches("vilja.*PL.*|kana.*PL;INE"));
        assertThat(proposals(index(rows))).containsExactly("kanaissa");
    }

    @Test
    void aTableTooSparseToFillIsRefused() throws IOException {
        Path index = index(IntStream.range(0, 300)
                .mapToObj(i -> "w" + i + "\tw" + i + "s\tN;T" + i)
                .toList());
        Run.of("grids", "--fill", "--format", "tsv", "-i", index).isRefusedWith("89,700 empty cells", "--rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "none"})
    void aWordListGetsNoSecondFormForOneJob(String lexicon) throws IOException {
        String words =
                "walk walks walked walking jump jumps jumped jumping talk talks talked talking allow allows allowed "
                        + "allowing open opens opening admire admires admired admiring like likes liked liking "
                        + "love loves loved loving carry carries carried carrying";
        assertThat(proposals(index(List.of(words.split(" ", -1)), "--scheme", "char", "--lexicon", lexicon)))
                .contains("opened")
                .doesNotContain("admirs", "admir", "allowd", "liks", "carrys", "carryed", "loveing");
    }

    @ParameterizedTest
    @CsvSource({"english, 940", "navajo, 800"})
    void heldOutFormsOfTheSharedTaskAreRight(String language, int least) throws IOException {
        Path index = folder.resolve(language);
        Path questions = TestData.file("morphology/" + language + "-dev.tsv");
        Run.ok("index", TestData.file("morphology/" + language + "-train.tsv.gz"), "-i", index);
        List<String> answers = Run.ok("inflect", "--batch", questions, "-i", index, "--format", "tsv")
                .lines();
        List<String> right = Files.readAllLines(questions);
        assertThat(IntStream.range(0, right.size())
                        .filter(i -> answers.get(i).startsWith(right.get(i)))
                        .count())
                .isGreaterThanOrEqualTo(least);
    }
}

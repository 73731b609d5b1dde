package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PairCommandsTest {
    private static final List<String> LINES = List.of(
            "It is hot.",
            "It is not hot.",
            "It isn't hot.",
            "It is hot!",
            "Is it not hot.",
            "We are in.",
            "We are not in.",
            "We are in!",
            "The cat sleeps.",
            "The dog sleeps.");

    @TempDir
    Path folder;

    private Run build(List<String> lines) throws IOException {
        return Run.ok("index", Files.write(folder.resolve("a.txt"), lines), "-i", folder.resolve("index"));
    }

    private Run ask(Object... arguments) {
        return Run.of(Stream.concat(Stream.of(arguments), Stream.of("-i", folder.resolve("index")))
                .toArray());
    }

    @Test
    void eachPairIsListedOnceWithTheSmallestDistanceFirst() throws IOException {
        assertThat(build(LINES).out()).contains("Next: analogy edits");
        assertThat(ask("pairs", "--edit", "->not", "--format", "tsv").lines())
                .containsExactly(
                        "∅ → not\tIt is hot.\tIt is not hot.\t1",
                        "∅ → not\tWe are in.\tWe are not in.\t1",
                        "∅ → not\tIt is hot.\tIs it not hot.\t3");
        assertThat(ask("pairs", "--edit", "dog>cat", "--format", "csv", "--bom").lines())
                .containsExactly(
                        "\uFEFFedit,a,b,distance,a_id,a_file,a_line,a_source_id,b_id,b_file,b_line,b_source_id",
                        "dog → cat,The dog sleeps.,The cat sleeps.,2,9,FILE,10,,8,FILE,9,"
                                .replace("FILE", folder.resolve("a.txt").toString()));
        assertThat(ask("pairs", "--edit", "dog>cat", "--format", "csv").out()).startsWith("edit,");
    }

    @Test
    void theFirstScreenShowsAFewPairsOfEachEdit() throws IOException {
        build(IntStream.range(0, 12)
                .boxed()
                .flatMap(n -> Stream.of("tea", "milk", "soup").map(word -> word + " x" + n))
                .toList());
        assertThat(ask("pairs", "--edit", "tea>*").lines())
                .hasSize(10)
                .contains("24 pairs", "tea → milk  (12 pairs)", "tea → soup  (12 pairs)");
        assertThat(ask("pairs", "--edit", "tea>*", "--limit", 10).out()).doesNotContain("soup");
        assertThat(ask("pairs", "--of", "tea x0", "--max-tokens", 2, "--format", "tsv")
                        .lines())
                .hasSize(13);
        ask("pairs", "--of", "tea x99").isRefusedWith("not in this corpus", "analogy find");
    }

    @Test
    void editsCountAllPairsAndCanLeaveOutPunctuation() throws IOException {
        build(LINES);
        assertThat(ask("edits", "--format", "tsv").lines()).startsWith("∅ → not\t3\tIt is hot.\tIt is not hot.");
        assertThat(ask("edits", "--edit", ".>*").out()).contains(". → !");
        assertThat(ask("edits", "--edit", ".>*", "--no-punctuation").status()).isEqualTo(1);
        assertThat(ask("edits", "--adds", "not", "--adds", "*n't", "--max-tokens", 2, "--format", "tsv")
                        .lines())
                .extracting(line -> line.split("\t", -1)[0])
                .containsExactly("∅ → not", "is → isn't");
    }

    @Test
    void aQueryThatFailsSaysWhatToDo() throws IOException {
        build(LINES);
        Run misspelt = ask("pairs", "--edit", "cat>dgo", "--format", "json");
        assertThat(misspelt.status()).isEqualTo(1);
        assertThat(misspelt.err()).contains("--edit \"cat>dog\"");
        ask("pairs").isRefusedWith("--edit", "--adds", "analogy edits");
        ask("edits", "--adds", " ").isRefusedWith("blank");
        ask("edits", "--adds", "a b c d e").isRefusedWith("up to 4");
        ask("edits", "--max-tokens", 0).isRefusedWith("1 or more");
    }

    @Test
    void aLimitDoesNotChangeWhichClustersAreListed() throws IOException {
        build(RandomCorpora.lines(1, " "));
        String byDefault = ask("clusters").out();
        assertThat(ask("clusters", "--limit", 10).out()).isEqualTo(byDefault);
        assertThat(ask("clusters", "--per-class", 0).out()).isNotEqualTo(byDefault);
    }

    @Test
    void aWordListGetsTheHintToUseCharacters() throws IOException {
        assertThat(build(List.of("walk", "walked", "talk", "talked")).out()).contains("--scheme char");
        assertThat(build(List.of("One whole sentence.")).out()).doesNotContain("--scheme char");
    }

    @Test
    void oneNegationInPlaceOfAnotherAddsNone() throws IOException {
        build(List.of("I go.", "I can't go.", "I don't go."));
        assertThat(ask("pairs", "--adds", "not", "--adds", "*n't", "--format", "tsv")
                        .lines())
                .containsExactly("∅ → can't\tI go.\tI can't go.\t1", "∅ → don't\tI go.\tI don't go.\t1");
        assertThat(ask("pairs", "--removes", "*n't", "--format", "tsv").lines()).hasSize(2);
        assertThat(ask("pairs", "--adds", "*n't", "--removes", "*n't").out()).contains("can't → don't");
    }

    @Test
    void anIndexOfFormatOneHasPairs() {
        Path frozen = Path.of("src", "test", "resources", "frozen", "format-1-word");
        assertThat(Run.ok("pairs", "--edit", "tea>*", "--format", "tsv", "-i", frozen)
                        .lines())
                .hasSize(2);
        assertThat(Run.ok("edits", "--format", "tsv", "-i", frozen).out()).contains("∅ → hot\t2\t");
    }
}

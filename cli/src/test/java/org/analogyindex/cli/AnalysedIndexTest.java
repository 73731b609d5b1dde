package org.analogyindex.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.Source;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.searcher.AnalogyIndex;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An index of lemmas finds analogies among those, and takes and shows the texts. */
class AnalysedIndexTest {
    private final IndexBuilder builder = new IndexBuilder(BuildOptions.DEFAULT);

    @TempDir
    Path index;

    private static Source source(String text, String lemmas) {
        return new Source(text, "treebank", 1, null).withAnalysis(lemmas);
    }

    @BeforeEach
    void build() {
        builder.build(
                RawCorpus.ofSources(List.of(
                        source("I liked teas.", "I like tea ."),
                        source("I like coffee.", "I like coffee ."),
                        source("I like hotter tea.", "I like hot tea ."))),
                index);
        builder.append(
                () -> RawCorpus.ofSources(List.of(source("I'd like hot coffees.", "I like hot coffee ."))), index);
    }

    @Test
    void aSentenceIsFoundByItsTextOrItsLemmas() {
        assertThat(Run.ok("verify", "-i", index).out()).contains("4 sentences", "1 analogy");
        for (String asked : List.of("I liked teas.", "i  liked TEAS.", "I like tea.")) {
            assertThat(Run.ok("find", asked, "--format", "tsv", "-i", index).out())
                    .contains("I liked teas.\t", "I like hotter tea.", "I'd like hot coffees.");
        }
        assertThat(Run.ok("solve", "I liked teas.", "I like coffee.", "I like hotter tea.", "-i", index)
                        .out())
                .contains("I'd like hot coffees.");
    }

    @Test
    void aCheckComparesTheLemmas() {
        Run.ok("check", "I liked teas.", "I like coffee.", "I like hotter tea.", "I'd like hot coffees.", "-i", index);
    }

    @Test
    void editsAreThoseOfTheLemmas() {
        assertThat(Run.ok("clusters", "--edit", "tea>coffee", "-i", index).out())
                .contains("tea → coffee", "I liked [teas].", "I'd like hot [coffees].");
    }

    @Test
    void typingCompletesTheTexts() throws IOException {
        try (AnalogyIndex opened = AnalogyIndex.open(index)) {
            assertThat(opened.complete("I liked", 5)).containsExactly("I liked teas.");
        }
    }

    @Test
    void aGeneratedAnswerKeepsTheSpacingOfATextThatIsItsOwnLemmas() {
        assertThat(Run.ok("solve", "I liked teas.", "I like coffee.", "We drink tea.", "-i", index)
                        .out())
                .contains("We drink coffee.");
    }

    @Test
    void plainTextCannotBeAdded() {
        assertThatThrownBy(() -> builder.append(() -> RawCorpus.of(List.of("I like milk.")), index))
                .hasMessageContaining("lemmas");
    }

    @Test
    void aGridGetsNoProposalInLemmas(@TempDir Path folder) {
        for (String verb : List.of("like", "liked")) {
            List<Source> sources = Stream.of("I", "We", "You")
                    .flatMap(who -> Stream.of("tea", "milk", "rice")
                            .map(what -> source(who + " " + verb + " " + what, who + " like " + what)))
                    .limit(8)
                    .toList();
            Path own = folder.resolve(verb);
            builder.build(RawCorpus.ofSources(sources), own);
            String grid = Run.ok("grids", "--fill", "-i", own).out();
            assertThat(grid).contains("3 × 3");
            assertThat(grid.contains("You like rice (proposed)")).isEqualTo(verb.equals("like"));
        }
    }

    @Test
    void aGeneratedAnswerInLemmasSaysSo() throws IOException {
        assertThat(Run.ok("solve", "I like coffee.", "We like coffee.", "I liked teas.", "-i", index)
                        .out())
                .contains("We like tea", "lemmas");
        assertThat(Run.ok("solve", "I liked teas.", "I like coffee.", "We drink tea.", "-i", index)
                        .out())
                .doesNotContain("lemmas");
        Path batch = Files.writeString(index.resolve("batch.tsv"), "I like coffee.\tWe like coffee.\tI liked teas.\n");
        assertThat(Run.ok("solve", "--batch", batch, "--format", "tsv", "-i", index)
                        .err())
                .contains("1 reply", "lemmas");
    }
}

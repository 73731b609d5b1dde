package org.analogyindex.research.dataset;

import static org.analogyindex.research.dataset.WrittenDataset.answer;
import static org.analogyindex.research.dataset.WrittenDataset.by;
import static org.analogyindex.research.dataset.WrittenDataset.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.research.evaluation.Fixture;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatasetTest {
    private static final DatasetOptions OPTIONS =
            DatasetOptions.DEFAULT.withPerEdit(3).withHeldOut(0.25).withSeed(1);

    /** Six families of sentences, each rich in reorderings, and joined by a word that they share. */
    private static final List<String> LINES = Stream.of(0, 1, 2, 4, 5, 6)
            .flatMap(seed -> RandomCorpora.lines(seed, " ").stream().map(line -> "family" + seed + " " + line))
            .toList();

    @TempDir
    Path folder;

    @Test
    void splitsShareNoSentenceAndGroupsAreBalanced() throws IOException {
        WrittenDataset data = write(LINES, OPTIONS, "data");
        data.checkEachSplitListsItsOwnTextsAndNoOthers();
        data.checkEachChoiceOfAGroupIsTheAnswerOnce();
        data.checkNoQueryQuotesADocument();
    }

    @Test
    void questionsAreCappedByEdit() throws IOException {
        WrittenDataset data = write(LINES, OPTIONS.withPerEdit(1), "data");
        for (DatasetSummary.Part part : data.summary().splits()) {
            List<JsonNode> questions = data.rows("questions", part.split());
            assertThat(questions).hasSize((int) part.questions());
            assertThat(by("edit", questions).values()).allMatch(rows -> rows.size() <= 4);
            assertThat(by("cluster", questions).values()).hasSize(part.edits()).allMatch(rows -> rows.size() <= 4);
        }
    }

    @Test
    void everyValidAnswerIsListedAndNoDistractorIsOne() throws IOException {
        WrittenDataset data = write(LINES, OPTIONS, "data");
        assertThat(data.allRows("questions"))
                .anyMatch(row -> row.get("answers").size() > 1)
                .allSatisfy(row -> assertThat(texts(row, "answers"))
                        .containsExactlyInAnyOrderElementsOf(
                                LINES.stream().filter(d -> holds(row, d)).toList()));
        for (String kind : List.of("choices", "reorderings")) {
            assertThat(data.allRows(kind))
                    .isNotEmpty()
                    .allSatisfy(row -> assertThat(texts(row, "choices"))
                            .filteredOn(d -> holds(row, d))
                            .containsExactly(answer(row)));
        }
        for (JsonNode row : data.allRows("choices")) {
            assertThat(texts(row, "choices")).isSubsetOf(LINES);
            assertThat(texts(row, "choices").stream().map(DatasetTest::bag)).doesNotHaveDuplicates();
        }
        for (JsonNode row : data.allRows("reorderings")) {
            assertThat(texts(row, "choices").stream().map(DatasetTest::bag)).containsOnly(bag(answer(row)));
        }
    }

    @Test
    void editsOfPunctuationAreLeftOutUnlessAskedFor() throws IOException {
        List<String> lines = List.of(
                "i like it .",
                "i like it !",
                "we like hot tea .",
                "we like hot tea !",
                "i do not like it .",
                "we do not like hot tea .");
        DatasetOptions options = DatasetOptions.DEFAULT.withHeldOut(0);
        assertThat(write(lines, options, "data").allRows("questions"))
                .flatMap(row -> texts(row, "phenomenon"))
                .containsOnly("negation");
        assertThat(write(lines, options.withPunctuation(true), "data").allRows("questions"))
                .flatMap(row -> texts(row, "phenomenon"))
                .containsOnly("negation", "punctuation");
    }

    @Test
    void theTextsAreBounded() throws IOException {
        assertThat(write(LINES, OPTIONS, "data").summary().sentences()).isGreaterThan(130);
        for (int most = 100; most <= 130; most += 3) {
            assertThat(write(LINES, OPTIONS.withMaxSentences(most), "data").lines("sentences.txt"))
                    .hasSizeBetween(most * 2 / 3, most);
        }
    }

    @Test
    void anEmptySplitIsRefusedWithWhatWouldFillIt() {
        assertThatThrownBy(() -> write(TestData.BASE, OPTIONS, "data"))
                .hasMessageContainingAll("train and dev would have no question", "about 10,000", "'held_out' 0");
        assertThatThrownBy(() -> write(LINES, OPTIONS.withMaxSentences(8), "data"))
                .hasMessageContainingAll("within 8 sentences", "'max_sentences' 200");
        assertThatThrownBy(() -> write(LINES, DatasetOptions.MEANING, "data")).hasMessageContaining("translations");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void theSeedAloneDecidesTheFiles() throws IOException {
        WrittenDataset first = write(LINES, OPTIONS, "data");
        WrittenDataset again = write(LINES, OPTIONS, "again");
        WrittenDataset other = write(LINES, OPTIONS.withSeed(2), "other");
        for (String name : List.of("sentences.jsonl", "choices/test.jsonl", "beir/qrels/dev.tsv", "README.md")) {
            assertThat(first.lines(name)).isEqualTo(again.lines(name)).isNotEqualTo(other.lines(name));
        }
    }

    @Test
    void anEarlierDatasetIsReplacedWholeButAnotherReadmeIsNot() throws IOException {
        write(LINES, OPTIONS, "data");
        write(LINES, OPTIONS.withHeldOut(0), "data");
        assertThat(folder.resolve("data/questions/test.jsonl")).doesNotExist();
        Files.writeString(folder.resolve("data/README.md"), "Mine");
        assertThatThrownBy(() -> write(LINES, OPTIONS, "data")).hasMessageContaining("README.md");
        assertThat(folder.resolve("data/README.md")).hasContent("Mine");
        write(LINES, OPTIONS.withForce(true), "data");
        assertThat(folder.resolve("data/README.md"))
                .content()
                .contains("| train |", "| choices/test.jsonl |", "config_name: qrels");
    }

    @Test
    void theSampleGivesChoicesAndTheSentencesThatTheManualLooksUp() throws IOException {
        Path built = folder.resolve("index");
        List<String> lines = Files.readAllLines(Path.of("../index-data/sample/en.txt"));
        new IndexBuilder(BuildOptions.DEFAULT).build(RawCorpus.of(lines), built);
        try (AnalogyIndex index = AnalogyIndex.open(built)) {
            DatasetSummary summary =
                    DatasetWriter.write(index, DatasetOptions.DEFAULT, folder.resolve("data"), Progress.NONE);
            assertThat(summary.splits()).allMatch(part -> part.choices() > 0);
        }
        assertThat(Files.readAllLines(folder.resolve("data/sentences.txt")))
                .contains("I like tea.", "I like coffee.", "I like hot tea.", "I like hot coffee.");
    }

    @Test
    void noEditDrownsTheTestOfAHundredThousandSentences() throws IOException {
        List<String> lines = TestData.lines("corpora/tatoeba/en.tok.txt.gz", 100_000);
        List<JsonNode> questions = write(lines, DatasetOptions.DEFAULT, "data").rows("questions", Split.TEST);
        assertThat(questions).hasSizeGreaterThan(2000);
        assertThat(by("cluster", questions).values()).allMatch(rows -> rows.size() <= questions.size() / 50);
    }

    private WrittenDataset write(List<String> lines, DatasetOptions options, String name) throws IOException {
        Path built = folder.resolve("index" + lines.size());
        try (AnalogyIndex index = Files.exists(built) ? AnalogyIndex.open(built) : Fixture.index(lines, built)) {
            Path data = folder.resolve(name);
            return new WrittenDataset(data, DatasetWriter.write(index, options, data, Progress.NONE));
        }
    }

    private static boolean holds(JsonNode row, String d) {
        List<List<String>> terms = Stream.concat(texts(row, "a", "b", "c").stream(), Stream.of(d))
                .map(text -> List.of(text.split(" ", -1)))
                .toList();
        return Obvious.holds(terms.get(0), terms.get(1), terms.get(2), terms.get(3));
    }

    private static List<String> bag(String text) {
        return Stream.of(text.split(" ", -1)).sorted().toList();
    }
}

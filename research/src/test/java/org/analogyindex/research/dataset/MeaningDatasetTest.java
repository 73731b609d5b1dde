package org.analogyindex.research.dataset;

import static org.analogyindex.research.dataset.WrittenDataset.answer;
import static org.analogyindex.research.dataset.WrittenDataset.by;
import static org.analogyindex.research.dataset.WrittenDataset.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.Multisets;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeaningDatasetTest {
    private static final DatasetOptions ALL_IN_TRAIN =
            DatasetOptions.MEANING.withHeldOut(0).withPerEdit(1000);

    @TempDir
    Path folder;

    @Test
    void eachQuestionTranslatesAnAnalogyOfFormAndIsNoneItself() throws IOException {
        List<String> corpus = sample();
        WrittenDataset data = write(corpus, DatasetOptions.MEANING);
        data.checkEachSplitListsItsOwnTextsAndNoOthers();
        data.checkEachChoiceOfAGroupIsTheAnswerOnce();
        data.checkNoQueryQuotesADocument();
        for (JsonNode row : data.allRows("choices")) {
            List<String> asked = new ArrayList<>(texts(row, "a", "b", "c"));
            asked.add(answer(row));
            List<String> source = texts(row, "source");
            assertThat(holds(source)).isTrue();
            assertThat(holds(asked)).isFalse();
            for (int i = 0; i < 4; i++) {
                assertThat(corpus).contains(source.get(i) + "\t" + asked.get(i));
            }
        }
        checkBaselines(data.allRows("choices"));
    }

    @Test
    void aWordWithTwoSensesIsNotTakenForSynonyms() throws IOException {
        // The sample's avocat is a lawyer or an attorney. Nothing says that an avocado is either.
        List<String> corpus = sample(
                "Je vois ton avocat.\tI see your avocado.",
                "Je vois ton ami.\tI see your pal.",
                "Je vois ton père.\tI see your dad.",
                "Je vois ton patron.\tI see your employer.");
        assertThat(write(corpus, ALL_IN_TRAIN).lines("sentences.txt"))
                .contains("I see your pal.")
                .doesNotContain("I see your avocado.");
    }

    @Test
    void aFreeTranslationIsLeftOut() throws IOException {
        List<String> corpus = sample(
                "Hugo se dit malade.\tHugo says he is ill.",
                "Hugo se dit riche.\tHugo says he is wealthy.",
                "Hugo se dit timide.\tHugo says he is timid.",
                "Hugo se dit courageux.\tBy his own account, Hugo is brave.");
        assertThat(write(corpus, ALL_IN_TRAIN).lines("sentences.txt"))
                .contains("Hugo says he is ill.")
                .doesNotContain("By his own account, Hugo is brave.");
    }

    @Test
    void noDistractorIsAParaphraseOfTheAnswer() throws IOException {
        Stream<String> twins = sample().stream()
                .filter(line -> line.contains("riche"))
                .map(line -> line.replace("riche", "fortuné")
                        .replace("rich", "affluent")
                        .replace("wealthy", "well off"));
        Stream<String> links = Stream.of("Je suis fortuné.\tI'm wealthy.", "Je suis fortuné.\tI'm affluent.");
        List<String> corpus = sample(Stream.concat(twins, links).toArray(String[]::new));
        assertThat(write(corpus, ALL_IN_TRAIN).allRows("choices"))
                .map(row -> row.get("choices").toString())
                .filteredOn(choices -> choices.matches(".*(affluent|well off).*"))
                .isNotEmpty()
                .noneMatch(choices -> choices.matches(".*(rich|wealthy).*"));
    }

    @Test
    void aCorpusThatGivesNoQuestionIsRefusedWithTheSizeNeeded() {
        List<String> corpus =
                TestData.BASE.stream().map(line -> line + "\t" + line).toList();
        assertThatThrownBy(() -> write(corpus, DatasetOptions.MEANING))
                .hasMessageContainingAll("no question", "4 sentences", "index about");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void tatoebaGivesVariedQuestionsThatCountingCannotAnswer() throws IOException {
        List<String> frenchFirst = TestData.lines("corpora/tatoeba/eng-fra.tsv.gz").stream()
                .map(line -> line.replaceFirst("(.*)\t(.*)", "$2\t$1"))
                .toList();
        WrittenDataset data = write(frenchFirst, DatasetOptions.MEANING);
        List<JsonNode> rows = data.allRows("choices");
        assertThat(rows).hasSizeGreaterThanOrEqualTo(550);
        List<JsonNode> test = data.rows("choices", Split.TEST);
        assertThat(test.stream().collect(Collectors.groupingBy(MeaningDatasetTest::wordPair, Collectors.counting())))
                .hasSizeGreaterThan(100)
                .allSatisfy((pair, count) -> assertThat(count).isLessThanOrEqualTo(test.size() / 50));
        assertThat(rows).map(MeaningDatasetTest::wordPair).doesNotContain(Set.of(List.of("fun"), List.of("funny")));
        assertThat(test.stream()
                        .mapToDouble(MeaningDatasetTest::gainByLength)
                        .average()
                        .orElseThrow())
                .isLessThan(0.03);
        assertThat(by("cluster", test).values()).allMatch(edit -> edit.size() <= test.size() / 50);
        data.checkEachSplitListsItsOwnTextsAndNoOthers();
        data.checkEachChoiceOfAGroupIsTheAnswerOnce();
        checkBaselines(rows);
        checkBaselines(test);
    }

    /** The words that B adds to A, and that D adds to C. */
    private static Set<List<String>> wordPair(JsonNode row) {
        List<List<String>> terms = Stream.concat(texts(row, "a", "b", "c").stream(), Stream.of(answer(row)))
                .map(Tokenizer.of(Scheme.WORD, false)::tokens)
                .toList();
        return Stream.of(0, 2)
                .map(from -> {
                    List<String> added = Multisets.minus(terms.get(from + 1), terms.get(from));
                    return added.isEmpty() ? Multisets.minus(terms.get(from), terms.get(from + 1)) : added;
                })
                .collect(Collectors.toSet());
    }

    /** How far ahead of chance one gets by taking the choice that grows as much as B does. */
    private static double gainByLength(JsonNode row) {
        List<String> given = texts(row, "a", "b", "c");
        int expected =
                given.get(1).length() - given.get(0).length() + given.get(2).length();
        List<Integer> errors = texts(row, "choices").stream()
                .map(choice -> Math.abs(choice.length() - expected))
                .toList();
        Integer least = Collections.min(errors);
        double hit =
                errors.get(row.get("label").asInt()).equals(least) ? 1.0 / Collections.frequency(errors, least) : 0;
        return hit - 1.0 / errors.size();
    }

    private static void checkBaselines(List<JsonNode> rows) {
        double chance = (double) by("group", rows).size() / rows.size();
        Map<Method, Double> accuracy = WrittenDataset.baselines(rows);
        assertThat(accuracy.get(Method.WORD_COUNTS)).isCloseTo(chance, within(0.03));
        assertThat(accuracy.get(Method.BIGRAM_COUNTS)).isCloseTo(chance, within(0.03));
        assertThat(accuracy.get(Method.TRIGRAM_COUNTS)).isCloseTo(chance, within(0.10));
    }

    private static List<String> sample(String... more) throws IOException {
        List<String> lines = Files.readAllLines(Path.of("../index-data/sample/fr-en.tsv"));
        return Stream.concat(lines.stream().skip(1), Stream.of(more)).toList();
    }

    /** Each line is a sentence, a tab and a translation. */
    private WrittenDataset write(List<String> lines, DatasetOptions options) throws IOException {
        List<Source> sources = lines.stream()
                .map(line -> line.split("\t", -1))
                .map(pair -> new Source(pair[0], "pairs.tsv", 1, null).withTranslations(List.of(pair[1])))
                .toList();
        new IndexBuilder(BuildOptions.DEFAULT).build(RawCorpus.ofSources(sources), folder.resolve("index"));
        try (AnalogyIndex index = AnalogyIndex.open(folder.resolve("index"))) {
            Path data = folder.resolve("data");
            return new WrittenDataset(data, DatasetWriter.write(index, options, data, Progress.NONE));
        }
    }

    private static boolean holds(List<String> terms) {
        List<List<String>> tokens =
                terms.stream().map(Tokenizer.of(Scheme.WORD, false)::tokens).toList();
        return Obvious.holds(tokens.get(0), tokens.get(1), tokens.get(2), tokens.get(3));
    }
}

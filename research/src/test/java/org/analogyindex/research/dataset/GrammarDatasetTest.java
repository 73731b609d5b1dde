package org.analogyindex.research.dataset;

import static org.analogyindex.research.dataset.WrittenDataset.answer;
import static org.analogyindex.research.dataset.WrittenDataset.by;
import static org.analogyindex.research.dataset.WrittenDataset.texts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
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
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The sample has so few frames that these tests can tell each sentence's grammar by patterns, with no lexicon. */
class GrammarDatasetTest {
    private static final Map<String, Pattern> MARKED = Map.of(
            "negation", Pattern.compile("n't| not "),
            "tense",
                    Pattern.compile(
                            "ed\\b| (was|were|did|began|spoke|won|sang|drew|kept|taught|wore|found|wept|hid|forgot)(n't)?\\b"),
            "number", Pattern.compile("^(We|They|The \\w+s )"),
            "person", Pattern.compile("^(He|The)"));

    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, false);
    private static final Map<String, String> FRENCH = new LinkedHashMap<>();

    @TempDir
    static Path folder;

    private static WrittenDataset data;

    @BeforeAll
    static void writeTheSample() throws IOException {
        Files.readAllLines(Path.of("../index-data/sample/en-fr.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .forEach(pair -> FRENCH.put(pair[0], pair[1]));
        build("sample", FRENCH, BuildOptions.DEFAULT);
        data = write("sample", DatasetOptions.GRAMMAR);
    }

    @Test
    void theAnswerMakesTheChangeOfTheExampleAndTheOtherChoiceDoesNot() {
        assertThat(by("phenomenon", data.allRows("choices"))).hasSize(MARKED.size());
        for (JsonNode row : data.allRows("choices")) {
            String c = row.get("c").asText();
            Map<String, Boolean> asked =
                    changes(row.get("a").asText(), row.get("b").asText());
            assertThat(asked).containsOnlyKeys(row.get("phenomenon").asText());
            assertThat(texts(row, "choices"))
                    .isSubsetOf(FRENCH.keySet())
                    .filteredOn(choice -> changes(c, choice).equals(asked))
                    .containsExactly(answer(row));
        }
    }

    @Test
    void aGroupDiffersInOneTermAndEachTermHasAThirdOfEverySplit() {
        for (Split split : Split.values()) {
            List<JsonNode> rows = data.rows("choices", split);
            assertThat(by("contrast", rows).values()).hasSize(3).allMatch(third -> 3 * third.size() == rows.size());
            for (List<JsonNode> group : by("group", rows).values()) {
                assertThat(Stream.of("a", "b", "c", "choices", "label")
                                .filter(key -> by(key, group).size() > 1))
                        .containsExactly(group.get(0).get("contrast").asText(), "label");
                assertThat(group).hasSize(2);
            }
        }
    }

    @Test
    void countingScoresChanceOnEachContrastAndNoWordPairIsCommon() {
        List<JsonNode> rows =
                write("sample", DatasetOptions.GRAMMAR.withHeldOut(0)).allRows("choices");
        assertThat(rows).hasSizeGreaterThan(500);
        for (List<JsonNode> third : by("contrast", rows).values()) {
            Map<Method, Double> accuracy = WrittenDataset.baselines(third);
            assertThat(accuracy.get(Method.WORD_COUNTS)).isCloseTo(0.5, within(0.05));
            assertThat(accuracy.get(Method.TRIGRAM_COUNTS)).isCloseTo(0.5, within(0.1));
        }
        Map<Set<String>, Integer> questions = new HashMap<>();
        for (JsonNode row : rows) {
            Set<String> example = wordPair(row.get("a").asText(), row.get("b").asText());
            Set<String> answer = wordPair(row.get("c").asText(), answer(row));
            assertThat(answer).isNotEqualTo(example);
            List.of(example, answer).forEach(pair -> questions.merge(pair, 1, Integer::sum));
        }
        assertThat(questions.values()).allMatch(count -> count <= 0.02 * rows.size());
    }

    @Test
    void aTripletHasAParaphraseAndOneChangeOfGrammarAndWordsDoNotTellWhich() {
        for (Split split : Split.values()) {
            List<JsonNode> rows = data.rows("triplets", split);
            double right = 0;
            for (JsonNode row : rows) {
                List<String> t = texts(row, "anchor", "positive", "negative");
                assertThat(t).doesNotHaveDuplicates();
                assertThat(FRENCH.get(t.get(1))).isEqualTo(FRENCH.get(t.get(0)));
                assertThat(changes(t.get(0), t.get(2)))
                        .containsOnlyKeys(row.get("phenomenon").asText());
                right += (1 + Math.signum(overlap(t.get(0), t.get(1)) - overlap(t.get(0), t.get(2)))) / 2;
            }
            assertThat(right / rows.size()).isCloseTo(0.5, within(0.1));
            assertThat(data.rows("sentence-transformers", split))
                    .hasSameSizeAs(rows)
                    .allSatisfy(row -> assertThat(row.fieldNames())
                            .toIterable()
                            .containsExactly("anchor", "positive", "negative"));
        }
    }

    @Test
    void splitsShareNoSentenceAndKeepToTheirBound() {
        data.checkEachSplitListsItsOwnTextsAndNoOthers();
        data.checkNoQueryQuotesADocument();
        assertThat(write("sample", DatasetOptions.GRAMMAR.withMaxSentences(250)).lines("sentences.txt"))
                .hasSizeBetween(125, 250);
    }

    @Test
    void theSeedAloneDecidesTheFiles() {
        WrittenDataset again = write("sample", DatasetOptions.GRAMMAR);
        WrittenDataset other = write("sample", DatasetOptions.GRAMMAR.withSeed(1));
        for (String file : List.of("choices/test.jsonl", "triplets/train.jsonl")) {
            assertThat(data.lines(file)).isEqualTo(again.lines(file)).isNotEqualTo(other.lines(file));
        }
    }

    @Test
    void aTranslationThatHidesADifferenceMakesNoParaphrase() {
        Map<String, String> corpus = new LinkedHashMap<>(FRENCH);
        FRENCH.forEach((english, french) -> corpus.putIfAbsent(english.replaceFirst("^He\\b", "It"), french));
        build("hidden", corpus, BuildOptions.DEFAULT);
        assertThat(write("hidden", DatasetOptions.GRAMMAR).allRows("triplets"))
                .anyMatch(row -> row.get("anchor").asText().startsWith("It"))
                .allSatisfy(row -> assertThat(row.get("positive").asText())
                        .startsWith(row.get("anchor").asText().substring(0, 1)));
    }

    @Test
    void theAnchorWithWordsAddedIsNoParaphrase() {
        Map<String, String> corpus = new LinkedHashMap<>(FRENCH);
        FRENCH.forEach((english, french) -> corpus.put(english.replace(".", " at school."), french));
        build("loose", corpus, BuildOptions.DEFAULT);
        assertThat(write("loose", DatasetOptions.GRAMMAR).allRows("triplets"))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(
                                texts(row, "anchor", "positive").stream().map(text -> text.replace(" at school", "")))
                        .doesNotHaveDuplicates());
    }

    @Test
    void anUnsuitableIndexIsRefusedWithTheCause() {
        Map<String, String> two = Map.of("I know.", "Je sais.", "I knew.", "Je savais.");
        build("small", two, BuildOptions.DEFAULT.withLexicon("en"));
        assertThatThrownBy(() -> write("small", DatasetOptions.GRAMMAR))
                .hasMessageContaining("test would have no question: this index has 2 sentences in pairs");
        build("plain", two, BuildOptions.DEFAULT.withLexicon("none"));
        assertThatThrownBy(() -> write("plain", DatasetOptions.GRAMMAR)).hasMessageContaining("needs a lexicon");
        assertThatThrownBy(() -> write("sample", DatasetOptions.GRAMMAR.withMaxSentences(10)))
                .hasMessageContaining("within 10 sentences");
        assertThatThrownBy(() -> DatasetOptions.GRAMMAR.withMeaning(true)).hasMessageContaining("not of both");
    }

    /** Each phenomenon in which two sentences differ, and whether the second is the marked one. */
    private static Map<String, Boolean> changes(String from, String to) {
        Map<String, Boolean> changes = new HashMap<>();
        MARKED.forEach((phenomenon, mark) -> {
            boolean isMarked = mark.matcher(to).find();
            if (isMarked != mark.matcher(from).find()) {
                changes.put(phenomenon, isMarked);
            }
        });
        return changes;
    }

    private static Set<String> wordPair(String x, String y) {
        return Set.of(
                new TreeSet<>(Multisets.minus(WORDS.tokens(x), WORDS.tokens(y))).toString(),
                new TreeSet<>(Multisets.minus(WORDS.tokens(y), WORDS.tokens(x))).toString());
    }

    /** The square of the cosine, for sentences that repeat no word. */
    private static double overlap(String x, String y) {
        List<String> words = WORDS.tokens(x);
        List<String> others = WORDS.tokens(y);
        long shared = words.stream().filter(others::contains).count();
        return (double) (shared * shared) / (words.size() * others.size());
    }

    private static void build(String name, Map<String, String> translations, BuildOptions options) {
        List<Source> sources = translations.entrySet().stream()
                .map(pair -> new Source(pair.getKey(), "pairs.tsv", 1, null).withTranslations(List.of(pair.getValue())))
                .toList();
        new IndexBuilder(options).build(RawCorpus.ofSources(sources), folder.resolve(name));
    }

    private static WrittenDataset write(String name, DatasetOptions options) {
        try (AnalogyIndex index = AnalogyIndex.open(folder.resolve(name))) {
            Path output = Files.createTempDirectory(folder, "data").resolve("data");
            return new WrittenDataset(output, DatasetWriter.write(index, options, output, Progress.NONE));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

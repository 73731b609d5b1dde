package org.analogyindex.research.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.EvaluationOptions;
import org.analogyindex.research.evaluation.Evaluator;
import org.analogyindex.research.evaluation.Fixture;
import org.analogyindex.research.evaluation.QuestionSet;
import org.analogyindex.research.internal.DatasetRows;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.searcher.internal.query.AnalogyWalk;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatasetTest {
    private static final DatasetOptions OPTIONS = new DatasetOptions(3, 0.25, 1, false);

    /** Six families of sentences, each rich in reorderings, and joined by a word that they share. */
    private static final List<String> LINES = Stream.of(0, 1, 2, 4, 5, 6)
            .flatMap(seed -> RandomCorpora.lines(seed, " ").stream().map(line -> "family" + seed + " " + line))
            .toList();

    @TempDir
    Path folder;

    @Test
    void splitsShareNoSentenceAndEveryAnalogyIsKeptOrCounted() throws IOException {
        DatasetSummary summary = write(OPTIONS, "data");
        Map<String, String> splitOf = new HashMap<>();
        for (JsonNode row : rows("sentences.jsonl")) {
            assertThat(splitOf.put(row.get("text").asText(), row.get("split").asText()))
                    .isNull();
        }
        for (DatasetSummary.Part part : summary.splits()) {
            List<JsonNode> questions = rows(DatasetRows.questionsFile(part.split()));
            assertThat(questions).isNotEmpty().hasSize((int) part.questions());
            assertThat(questions.stream().map(row -> row.get("id"))).doesNotHaveDuplicates();
            Map<JsonNode, Integer> perCluster = new HashMap<>();
            questions.forEach(row -> perCluster.merge(row.get("cluster"), 1, Integer::sum));
            assertThat(perCluster.values()).allMatch(count -> count <= 4 * OPTIONS.perCluster());
            assertThat(Stream.concat(questions.stream(), rows(DatasetRows.choicesFile(part.split())).stream())
                            .flatMap(row -> texts(row, "a", "b", "c", "answers", "choices").stream())
                            .map(splitOf::get))
                    .containsOnly(part.split().toString());
        }
        try (AnalogyIndex index = AnalogyIndex.open(folder.resolve("index"))) {
            assertThat(index.analogies()
                            .filter(x -> x.terms().stream()
                                            .map(splitOf::get)
                                            .distinct()
                                            .count()
                                    > 1))
                    .isNotEmpty()
                    .hasSize((int) summary.dropped());
        }
        assertThat(summary.dropped()
                        + summary.splits().stream()
                                .mapToLong(DatasetSummary.Part::analogies)
                                .sum())
                .isEqualTo(summary.analogies());
    }

    @Test
    void everyValidAnswerIsListedAndNoDistractorIsOne() throws IOException {
        write(OPTIONS, "data");
        List<JsonNode> questions = rows(DatasetRows.questionsFile(Split.TRAIN));
        assertThat(questions).anyMatch(row -> row.get("answers").size() > 1);
        for (JsonNode row : questions) {
            assertThat(texts(row, "answers"))
                    .containsExactlyInAnyOrderElementsOf(
                            LINES.stream().filter(d -> holds(row, d)).toList());
        }
        List<JsonNode> choices = rows(DatasetRows.choicesFile(Split.TRAIN));
        assertThat(choices.stream().map(row -> row.get("label").asInt())).contains(0, 1, 2, 3, 4);
        for (JsonNode row : choices) {
            List<String> options = texts(row, "choices");
            String answer = options.get(row.get("label").asInt());
            assertThat(options)
                    .doesNotHaveDuplicates()
                    .filteredOn(d -> holds(row, d))
                    .containsExactly(answer);
            for (int i = 0; i < options.size(); i++) {
                assertThat(bag(options.get(i)).equals(bag(answer)))
                        .isEqualTo(!row.get("kinds").get(i).asText().equals(DatasetRows.NEIGHBOUR));
            }
        }
    }

    @Test
    void aBagOfWordsBeatsNeighboursAndNeverAReordering() throws IOException {
        write(OPTIONS, "data");
        Map<String, double[]> vectors = new LinkedHashMap<>();
        Files.readAllLines(folder.resolve("data/sentences.txt"))
                .forEach(line -> vectors.put(line, Fixture.noisyBag(line, 64, 0)));
        try (AnalogyIndex index = AnalogyIndex.open(folder.resolve("index"))) {
            Fixture.store(folder.resolve("index"), "bag", vectors);
            Evaluation result = Evaluator.evaluate(
                    index,
                    List.of("bag"),
                    QuestionSet.ofChoices(folder.resolve("data"), Split.TRAIN),
                    EvaluationOptions.DEFAULT,
                    Progress.NONE);
            assertThat(result.coverage().asked()).isEqualTo(result.coverage().chosen());
            for (Method method : List.of(Method.ADD, Method.RANDOM_BAG)) {
                Evaluation.Score near = Fixture.score(result, method, "neighbours");
                assertThat(near.hits()).isGreaterThan(near.questions() * 3 / 4);
                assertThat(Fixture.score(result, method, "reorderings").questions())
                        .isGreaterThan(100);
                assertThat(Fixture.score(result, method, "reorderings").hits()).isZero();
            }
        }
    }

    @Test
    void theSeedAloneDecidesTheFiles() throws IOException {
        write(OPTIONS, "data");
        write(OPTIONS, "again");
        write(new DatasetOptions(3, 0.25, 2, false), "other");
        for (String name : List.of("sentences.jsonl", "choices/test.jsonl", "beir/qrels/dev.tsv", "README.md")) {
            String first = Files.readString(folder.resolve("data").resolve(name));
            assertThat(Files.readString(folder.resolve("again").resolve(name))).isEqualTo(first);
            assertThat(Files.readString(folder.resolve("other").resolve(name))).isNotEqualTo(first);
        }
    }

    @Test
    void anEarlierDatasetIsReplacedWholeButAnotherReadmeIsNot() throws IOException {
        write(OPTIONS, "data");
        write(new DatasetOptions(3, 0, 1, false), "data");
        assertThat(folder.resolve("data/questions/test.jsonl")).isEmptyFile();
        Files.writeString(folder.resolve("data/README.md"), "Mine");
        assertThatThrownBy(() -> write(OPTIONS, "data")).hasMessageContaining("README.md");
        assertThat(folder.resolve("data/README.md")).hasContent("Mine");
        write(OPTIONS.withForce(true), "data");
        assertThat(folder.resolve("data/README.md")).content().contains("| train |");
    }

    @Test
    void aDamagedRowIsRefusedByItsNumber() throws IOException {
        write(OPTIONS, "data");
        Path file = folder.resolve("data/choices/test.jsonl");
        List<String> lines = Files.readAllLines(file);
        for (String damaged : List.of("{\"a\": 1}", "[", "null", lines.get(1).replace("\"answer\"", "null"))) {
            Files.write(file, List.of(lines.get(0), damaged));
            assertThatThrownBy(() -> QuestionSet.ofChoices(folder.resolve("data"), Split.TEST))
                    .hasMessageContaining("row 2");
        }
    }

    @Test
    void devAndTestEachKeepAThousandAnalogiesOfAHundredThousandSentences() throws IOException {
        try (AnalogyIndex index = Fixture.index(TestData.lines("corpora/tatoeba/en.tok.txt.gz", 100_000), folder)) {
            for (int seed = 0; seed < 5; seed++) {
                Split[] of = SplitAssigner.of(
                        StoredIndex.of(index).store(), new DatasetOptions(10, 0.1, seed, false), Progress.NONE);
                Map<Split, Integer> kept = new EnumMap<>(Split.class);
                for (AnalogyWalk x = new AnalogyWalk(StoredIndex.of(index).store()); x.next(); ) {
                    if (of[x.a()] == of[x.b()] && of[x.a()] == of[x.c()] && of[x.a()] == of[x.d()]) {
                        kept.merge(of[x.a()], 1, Integer::sum);
                    }
                }
                assertThat(kept.values()).hasSize(3).allMatch(count -> count >= 1000);
            }
        }
    }

    private DatasetSummary write(DatasetOptions options, String name) throws IOException {
        try (AnalogyIndex index = Fixture.index(LINES, folder.resolve("index"))) {
            return DatasetWriter.write(index, options, folder.resolve(name), Progress.NONE);
        }
    }

    private List<JsonNode> rows(String name) throws IOException {
        return Json.MAPPER
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(Files.readString(folder.resolve("data").resolve(name)))
                .readAll();
    }

    private static List<String> texts(JsonNode row, String... fields) {
        List<String> texts = new ArrayList<>();
        for (String field : fields) {
            if (row.path(field).isTextual()) {
                texts.add(row.get(field).asText());
            }
            row.path(field).forEach(item -> texts.add(item.asText()));
        }
        return texts;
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

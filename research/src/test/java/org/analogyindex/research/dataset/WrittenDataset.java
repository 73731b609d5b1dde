package org.analogyindex.research.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.research.internal.FormBaselines;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.output.Json;

/** Reads a dataset's folder back, and checks what holds of form and of meaning alike. */
record WrittenDataset(Path folder, DatasetSummary summary) {
    List<String> lines(String name) {
        try {
            return Files.exists(folder.resolve(name)) ? Files.readAllLines(folder.resolve(name)) : List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<JsonNode> rows(String name) {
        try {
            return Json.MAPPER
                    .readerFor(JsonNode.class)
                    .<JsonNode>readValues(String.join("\n", lines(name)))
                    .readAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<JsonNode> rows(String kind, Split split) {
        return rows(kind + "/" + split + ".jsonl");
    }

    List<JsonNode> allRows(String kind) {
        return Stream.of(Split.values())
                .flatMap(split -> rows(kind, split).stream())
                .toList();
    }

    static List<String> texts(JsonNode row, String... fields) {
        List<String> texts = new ArrayList<>();
        for (String field : fields) {
            if (row.path(field).isTextual()) {
                texts.add(row.get(field).asText());
            }
            row.path(field).forEach(item -> texts.add(item.asText()));
        }
        return texts;
    }

    static String answer(JsonNode row) {
        return row.get("choices").get(row.get("label").asInt()).asText();
    }

    static Map<JsonNode, List<JsonNode>> by(String key, List<JsonNode> rows) {
        return rows.stream().collect(Collectors.groupingBy(row -> row.get(key)));
    }

    void checkEachSplitListsItsOwnTextsAndNoOthers() {
        List<String> all = new ArrayList<>();
        List<String> sources = new ArrayList<>();
        for (DatasetSummary.Part part : summary.splits()) {
            Set<String> needed = new HashSet<>();
            Set<String> translated = new HashSet<>();
            for (String kind : List.of("questions", "choices", "reorderings")) {
                List<JsonNode> rows = rows(kind, part.split());
                assertThat(by("id", rows)).hasSameSizeAs(rows);
                rows.forEach(row -> needed.addAll(texts(row, "a", "b", "c", "answers", "choices")));
                rows.forEach(row -> translated.addAll(texts(row, "source")));
            }
            rows("triplets", part.split()).forEach(row -> needed.addAll(texts(row, "anchor", "positive", "negative")));
            List<String> listed = lines("sentences/" + part.split() + ".txt");
            assertThat(new HashSet<>(listed)).isNotEmpty().isEqualTo(needed).hasSize(part.sentences());
            assertThat(rows("choices", part.split())).hasSize((int) part.choices());
            all.addAll(listed);
            sources.addAll(translated);
        }
        assertThat(lines("sentences.txt")).isEqualTo(all).doesNotHaveDuplicates();
        assertThat(sources).doesNotHaveDuplicates();
    }

    void checkEachChoiceOfAGroupIsTheAnswerOnce() {
        assertThat(by("group", allRows("choices")).values()).isNotEmpty().allSatisfy(group -> {
            assertThat(by("c", group)).hasSize(1);
            assertThat(by("choices", group)).hasSize(1);
            assertThat(texts(group.get(0), "choices"))
                    .doesNotHaveDuplicates()
                    .hasSizeBetween(2, 4)
                    .hasSameSizeAs(group);
            assertThat(group.stream().mapToInt(row -> row.get("label").asInt()).sorted())
                    .containsExactlyElementsOf(
                            IntStream.range(0, group.size()).boxed().toList());
            for (JsonNode row : group) {
                assertThat(texts(row, "choices")).doesNotContainAnyElementsOf(texts(row, "a", "b", "c"));
            }
        });
    }

    void checkNoQueryQuotesADocument() {
        Map<JsonNode, List<JsonNode>> questions = by("id", allRows("choices"));
        Map<JsonNode, List<JsonNode>> documents = by("_id", rows("beir/corpus.jsonl"));
        Set<JsonNode> texts = by("text", rows("beir/corpus.jsonl")).keySet();
        assertThat(allRows("beir/qrels"))
                .isNotEmpty()
                .hasSameSizeAs(rows("beir/queries.jsonl"))
                .allSatisfy(judged -> {
                    JsonNode question = questions.get(judged.get("query-id")).get(0);
                    assertThat(texts).doesNotContain(question.get("a"), question.get("b"), question.get("c"));
                    assertThat(texts(documents.get(judged.get("corpus-id")).get(0), "text"))
                            .containsExactly(answer(question));
                });
    }

    /** The accuracy of each baseline of form on some questions. */
    static Map<Method, Double> baselines(List<JsonNode> rows) {
        return FormBaselines.accuracy(rows.stream()
                .map(row -> FormBaselines.question(
                        row.get("a").asText(),
                        row.get("b").asText(),
                        row.get("c").asText(),
                        texts(row, "choices"),
                        row.get("label").asInt()))
                .toList());
    }
}

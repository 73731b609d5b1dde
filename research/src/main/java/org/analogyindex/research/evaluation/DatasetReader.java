package org.analogyindex.research.evaluation;

import static org.analogyindex.research.evaluation.JsonLines.require;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.research.internal.ChoiceKind;
import org.analogyindex.research.internal.SplitFile;
import org.analogyindex.searcher.internal.output.Json;
import org.analogyindex.store.internal.files.OutputFiles;
import org.jspecify.annotations.Nullable;

/** Reads a dataset's JSON Lines for evaluation. It takes only the keys that it needs, so any version's files will do. */
final class DatasetReader {
    private DatasetReader() {}

    /** A file that a dataset's folder must have. */
    static Path file(Path folder, String name) {
        if (OutputFiles.isIncomplete(folder, SplitFile.KIND)) {
            throw new BadInputException(
                    folder + " is incomplete, because a run was stopped while it replaced the files",
                    Hint.of("run %s again", Hint.operation("dataset")));
        }
        Path file = folder.resolve(name);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(folder + " has no " + name, cure(folder, name));
        }
        return file;
    }

    private static Hint cure(Path folder, String missing) {
        if (!QuestionSet.isDataset(folder)) {
            return Hint.of("name a folder that %s wrote", Hint.operation("dataset"));
        }
        if (Files.isDirectory(folder.resolve(missing).resolveSibling(""))) {
            return Hint.of("choose another %s", Hint.option("split"));
        }
        return missing.startsWith("triplets")
                ? Hint.of("only %s writes triplets, from an index with translations", Hint.option("grammar"))
                : Hint.of("choose another %s, or ask it with %s", Hint.option("split"), Hint.option("choices"));
    }

    /** The open questions, each with all its valid answers. */
    static List<ListedQuestion> questions(Path file) {
        return read(List.of(file), row -> question(row, texts(row, "answers"), List.of(), List.of(), null, null));
    }

    /** The multiple-choice questions. */
    static List<ListedQuestion> choices(List<Path> files) {
        return read(files, row -> {
            List<String> choices = texts(row, "choices");
            int label = row.path("label").isInt() ? row.path("label").intValue() : -1;
            require(choices.size() > 1, "has only one choice");
            require(label >= 0 && label < choices.size(), "needs a 'label' from 0 to " + (choices.size() - 1));
            List<String> neighbours = new ArrayList<>();
            List<String> reorderings = new ArrayList<>();
            for (int i = 0; i < choices.size(); i++) {
                String kind = row.path("kinds").path(i).asText("");
                require(
                        kind.isEmpty() || kind.equals(ChoiceKind.ANSWER.toString()) == (i == label),
                        "has a 'label' that is not the answer among its 'kinds'");
                if (i != label) {
                    (kind.equals(ChoiceKind.REORDERING.toString()) ? reorderings : neighbours).add(choices.get(i));
                }
            }
            return question(
                    row,
                    List.of(choices.get(label)),
                    neighbours,
                    reorderings,
                    optional(row, "group"),
                    new ListedQuestion.Row(optional(row, "id"), choices, optional(row, "contrast")));
        });
    }

    /** The triplets, each as a choice between its positive and its negative. */
    static List<ListedQuestion> triplets(Path file) {
        return read(List.of(file), row -> {
            String anchor = text(row.path("anchor"), "anchor");
            String positive = text(row.path("positive"), "positive");
            String negative = text(row.path("negative"), "negative");
            return new ListedQuestion(
                    anchor,
                    anchor,
                    anchor,
                    List.of(positive),
                    null,
                    List.of(negative),
                    List.of(),
                    null,
                    optional(row, "phenomenon"),
                    new ListedQuestion.Row(optional(row, "id"), List.of(positive, negative), null));
        });
    }

    private static ListedQuestion question(
            JsonNode row,
            List<String> answers,
            List<String> near,
            List<String> reorderings,
            @Nullable String group,
            ListedQuestion.@Nullable Row listed) {
        return new ListedQuestion(
                text(row.path("a"), "a"),
                text(row.path("b"), "b"),
                text(row.path("c"), "c"),
                answers,
                row.path("cluster").isInt() ? row.path("cluster").intValue() : null,
                near,
                reorderings,
                group,
                optional(row, "phenomenon"),
                listed);
    }

    private static @Nullable String optional(JsonNode row, String key) {
        return row.hasNonNull(key) ? row.path(key).asText() : null;
    }

    private static String text(JsonNode value, String key) {
        require(value.isTextual() && !value.textValue().isBlank(), "needs text in '" + key + "'");
        return value.textValue();
    }

    private static List<String> texts(JsonNode row, String key) {
        require(row.path(key).isArray() && !row.path(key).isEmpty(), "needs a list of texts in '" + key + "'");
        List<String> texts = new ArrayList<>();
        row.path(key).forEach(value -> texts.add(text(value, key)));
        return texts;
    }

    private static List<ListedQuestion> read(List<Path> files, Function<JsonNode, ListedQuestion> convert) {
        List<ListedQuestion> questions = new ArrayList<>();
        files.forEach(file -> questions.addAll(JsonLines.read(file, Json.MAPPER.reader(), convert)));
        if (questions.isEmpty()) {
            throw new BadInputException(files.get(0) + " has no questions");
        }
        return questions;
    }
}

package org.analogyindex.research.evaluation;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.research.dataset.Split;
import org.analogyindex.research.internal.DatasetRows;
import org.analogyindex.searcher.internal.output.Json;

/** Reads a split of a dataset's folder for evaluation. Both methods refuse a split that is missing or empty. */
final class DatasetReader {
    /** Fields may have been added to a file, but none may be missing. */
    private static final ObjectMapper STRICT = Json.MAPPER
            .copy()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));

    private DatasetReader() {}

    /** The open questions, each with all its valid answers. */
    static List<ListedQuestion> questions(Path folder, Split split) {
        return read(folder, DatasetRows.questionsFile(split), DatasetRows.Question.class, row -> {
            require(!row.answers().isEmpty());
            return new ListedQuestion(row.a(), row.b(), row.c(), row.answers(), row.cluster(), List.of(), List.of());
        });
    }

    /** The multiple-choice questions. */
    static List<ListedQuestion> choices(Path folder, Split split) {
        return read(folder, DatasetRows.choicesFile(split), DatasetRows.Choice.class, row -> {
            List<String> answers = ofKind(row, DatasetRows.ANSWER);
            List<String> neighbours = ofKind(row, DatasetRows.NEIGHBOUR);
            List<String> reorderings = ofKind(row, DatasetRows.REORDERING);
            require(answers.size() == 1 && row.kinds().indexOf(DatasetRows.ANSWER) == row.label());
            require(row.choices().size() == 1 + neighbours.size() + reorderings.size()
                    && row.choices().size() > 1);
            return new ListedQuestion(row.a(), row.b(), row.c(), answers, row.cluster(), neighbours, reorderings);
        });
    }

    private static List<String> ofKind(DatasetRows.Choice row, String kind) {
        require(row.kinds().size() == row.choices().size());
        return IntStream.range(0, row.kinds().size())
                .filter(i -> kind.equals(row.kinds().get(i)))
                .mapToObj(row.choices()::get)
                .toList();
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }

    private static <T> List<ListedQuestion> read(
            Path folder, String name, Class<T> type, Function<T, ListedQuestion> convert) {
        Path file = folder.resolve(name);
        if (!Files.isRegularFile(file)) {
            throw new BadInputException(
                    folder + " has no " + name, Hint.of("name a folder that %s wrote", Hint.operation("dataset")));
        }
        List<ListedQuestion> questions = new ArrayList<>();
        try (MappingIterator<T> rows = STRICT.readerFor(type).readValues(file.toFile())) {
            while (rows.hasNextValue()) {
                questions.add(convert.apply(rows.nextValue()));
            }
        } catch (JsonProcessingException | IllegalArgumentException e) {
            throw new BadInputException(
                    null,
                    file + ": row " + (questions.size() + 1) + " is malformed",
                    Hint.of("write it again with %s", Hint.operation("dataset")),
                    e);
        } catch (IOException e) {
            throw IoErrors.cannot("read " + file, e);
        }
        if (questions.isEmpty()) {
            throw new BadInputException(
                    "split", file + " has no questions", Hint.of("choose another split with %s", Hint.option("split")));
        }
        return questions;
    }
}

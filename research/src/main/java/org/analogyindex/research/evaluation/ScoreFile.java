package org.analogyindex.research.evaluation;

import static org.analogyindex.research.evaluation.JsonLines.require;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.internal.output.Json;

/**
 * Reads a model's scores: JSON Lines with {@code id} and {@code scores}, or the samples that lm-evaluation-harness logs.
 * Rows for other questions, such as those of another split, are passed over.
 */
final class ScoreFile {
    /** Python writes the logarithm of 0 as {@code -Infinity}. */
    private static final ObjectReader JSON = Json.MAPPER.reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);

    private final Map<String, ChoiceQuestion> asked = new HashMap<>();
    private final Map<String, double[]> scores = new HashMap<>();

    private ScoreFile() {}

    /**
     * The scores of each question's choices, in the order of the questions.
     *
     * @throws BadInputException if a question has none, so that a model is never scored on just those that it chose
     */
    static List<double[]> read(Path file, List<ChoiceQuestion> questions) {
        ScoreFile read = new ScoreFile();
        for (ChoiceQuestion question : questions) {
            if (read.asked.put(question.id(), question) != null) {
                throw new BadInputException(
                        "two questions have the id '" + question.id() + "', so scores cannot be matched to them");
            }
        }
        JsonLines.read(file, JSON, read::add);
        List<String> missing = questions.stream()
                .map(ChoiceQuestion::id)
                .filter(id -> !read.scores.containsKey(id))
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInputException(
                    file + " has no scores for " + NumberText.count(missing.size()) + " of "
                            + NumberText.count(questions.size(), "question") + ", such as the id '" + missing.get(0)
                            + "'",
                    Hint.of("%s lists them all", Hint.option("list_questions")));
        }
        return questions.stream()
                .map(question -> read.scores.get(question.id()))
                .toList();
    }

    private String add(JsonNode row) {
        boolean logged = row.has("doc") && row.has("filtered_resps");
        JsonNode about = logged ? row.path("doc") : row;
        JsonNode key = logged && !about.hasNonNull("id") ? row.path("doc_id") : about.path("id");
        require(key.isTextual() || key.isIntegralNumber(), "needs the question's 'id'");
        String id = key.asText();
        double[] values = logged ? logLikelihoods(row.path("filtered_resps")) : numbers(row.path("scores"));
        ChoiceQuestion question = asked.get(id);
        if (question != null) {
            int choices = question.choices().size();
            require(
                    values.length == choices,
                    "has " + NumberText.count(values.length, "score") + " for " + choices + " choices");
            // An id names only A, B and C. Another seed gives the same id other choices.
            require(
                    !about.has("choices") || about.path("choices").equals(Json.MAPPER.valueToTree(question.choices())),
                    "has other 'choices' than the question with its id");
            double[] earlier = scores.put(id, values);
            require(earlier == null || Arrays.equals(earlier, values), "repeats the id '" + id + "' with other scores");
        }
        return id;
    }

    private static double[] numbers(JsonNode list) {
        require(
                list.isArray() && list.valueStream().allMatch(JsonNode::isNumber),
                "needs a list of numbers in 'scores'");
        return list.valueStream().mapToDouble(JsonNode::doubleValue).toArray();
    }

    /** The harness writes each choice as two strings: Python's spelling of its log-likelihood, and whether it was greedy. */
    private static double[] logLikelihoods(JsonNode responses) {
        return responses
                .valueStream()
                .map(response -> response.path(0).asText().replace("inf", "Infinity"))
                .mapToDouble(text -> {
                    require(
                            text.matches("-?(Infinity|\\d+(\\.\\d+)?([eE][-+]?\\d+)?)"),
                            "needs log-likelihoods in 'filtered_resps'");
                    return Double.parseDouble(text);
                })
                .toArray();
    }
}

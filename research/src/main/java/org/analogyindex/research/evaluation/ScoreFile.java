package org.analogyindex.research.evaluation;

import static org.analogyindex.research.evaluation.JsonLines.require;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.internal.output.Json;

/**
 * Reads a model's scores: JSON Lines with {@code id} and {@code scores}, or the samples that lm-evaluation-harness logs.
 * Rows for other questions, such as those of another split, are passed over.
 *
 * <p>A dataset's ids name only A, B and C, so two questions may share one. Their rows go by their {@code choices}, if they
 * have that key, and else in order.
 */
final class ScoreFile {
    /** Python writes the logarithm of 0 as {@code -Infinity}. */
    private static final ObjectReader JSON = Json.MAPPER.reader().with(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS);

    private final Map<String, List<ChoiceQuestion>> asked;
    private final IdentityHashMap<ChoiceQuestion, double[]> scores = new IdentityHashMap<>();

    private ScoreFile(List<ChoiceQuestion> questions) {
        asked = questions.stream().collect(Collectors.groupingBy(ChoiceQuestion::id));
    }

    /**
     * The scores of each question's choices, in the order of the questions.
     *
     * @throws BadInputException if a question has none, so that a model is never scored on just those that it chose
     */
    static List<double[]> read(Path file, List<ChoiceQuestion> questions) {
        ScoreFile read = new ScoreFile(questions);
        JsonLines.read(file, JSON, read::add);
        List<String> missing = questions.stream()
                .filter(question -> !read.scores.containsKey(question))
                .map(ChoiceQuestion::id)
                .toList();
        if (!missing.isEmpty()) {
            throw new BadInputException(
                    file + " has no scores for " + NumberText.count(missing.size()) + " of "
                            + NumberText.count(questions.size(), "question") + ", such as the id '" + missing.get(0)
                            + "'",
                    Hint.of("%s lists them all", Hint.option("list_questions")));
        }
        return questions.stream().map(read.scores::get).toList();
    }

    private String add(JsonNode row) {
        boolean logged = row.has("doc") && row.has("filtered_resps");
        JsonNode about = logged ? row.path("doc") : row;
        JsonNode key = logged && !about.hasNonNull("id") ? row.path("doc_id") : about.path("id");
        require(key.isTextual() || key.isIntegralNumber(), "needs the question's 'id'");
        String id = key.asText();
        double[] values = logged ? logLikelihoods(row.path("filtered_resps")) : numbers(row.path("scores"));
        if (asked.containsKey(id)) {
            keep(asked.get(id), about.path("choices"), values);
        }
        return id;
    }

    private void keep(List<ChoiceQuestion> withItsId, JsonNode choices, double[] values) {
        List<ChoiceQuestion> meant = withItsId.stream()
                .filter(one -> choices.isMissingNode() || choices.equals(Json.MAPPER.valueToTree(one.choices())))
                .toList();
        require(!meant.isEmpty(), "has other 'choices' than the question with its id, as if from another seed");
        ChoiceQuestion question = meant.stream()
                .filter(one -> !scores.containsKey(one))
                .findFirst()
                .orElse(meant.get(0));
        int wanted = question.choices().size();
        require(
                values.length == wanted,
                "has " + NumberText.count(values.length, "score") + " for " + wanted + " choices");
        double[] earlier = scores.put(question, values);
        require(
                earlier == null || Arrays.equals(earlier, values),
                "repeats the id '" + question.id() + "' with other scores");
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

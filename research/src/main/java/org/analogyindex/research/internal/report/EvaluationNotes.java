package org.analogyindex.research.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.Evaluation.Shortcut;
import org.analogyindex.searcher.embedding.Method;

/** What a reader needs to know to make sense of an evaluation's tables. */
public record EvaluationNotes(EvaluationView view) {
    /** A sentence for each encoder that does as well with terms left out. It names the best such baseline. */
    public List<String> shortcuts() {
        Map<List<String>, Shortcut> best = new LinkedHashMap<>();
        for (Shortcut one : view.result().shortcuts()) {
            best.merge(
                    List.of(one.encoder(), one.among()),
                    one,
                    (x, y) -> y.lead().value() < x.lead().value() ? y : x);
        }
        return best.values().stream().map(this::sentence).toList();
    }

    /** The lines under the tables. */
    public List<String> footnotes() {
        List<String> lines = new ArrayList<>(List.of(
                (view.isChoices() ? "A tie scores as a guess among the tied." : "A tie is never a hit.")
                        + " Macro counts each " + view.unit() + " once.",
                "Brackets hold 95% jackknife intervals, in which questions that share a " + view.unit()
                        + " or the words that change count as one.",
                "A score with too few such units has no interval."));
        if (!view.isTriplets() && view.result().encoders().stream().anyMatch(set -> set.dimension() > 0)) {
            lines.add("The methods from only-c on are 3cosadd with terms left out.");
        }
        lines.add(
                "The rows with no encoder sum or count words or letters. Where they do well, form gives the answer away.");
        return lines;
    }

    /** Each method of the evaluation, explained in a line. */
    TextTable methods() {
        List<Method> methods = view.result().scores().stream()
                .map(Evaluation.Score::method)
                .distinct()
                .toList();
        return TextTable.of(
                List.of("Method", "Picks the candidate X with the highest"),
                2,
                methods,
                method -> List.of(method.toString(), meaning(method)));
    }

    private String meaning(Method method) {
        String noEncoder = view.isTriplets() ? "cosine with the anchor, on " : "3cosadd, on ";
        return switch (method) {
            case ADD -> "cos(X, B) − cos(X, A) + cos(X, C)";
            case MULTIPLY -> "cos(X, B) × cos(X, C) / cos(X, A), with cosines moved to the range 0 to 1";
            case AVERAGE -> "cosine with C plus the mean offset of the other pairs";
            case DIRECTION -> "cosine of X − C with B − A";
            case LRCOS ->
                "cos(X, C) × the probability that X is an answer, learnt from the other pairs; only C is excluded";
            case COSINE -> "cosine with the anchor";
            case SCORES -> "score that the model itself gave";
            case ONLY_C -> "cos(X, C)" + ignoring(method);
            case ONLY_B -> "cos(X, B)" + ignoring(method);
            case MINUS_A -> "−cos(X, A)" + ignoring(method);
            case B_PLUS_C -> "cos(X, B) + cos(X, C)" + ignoring(method);
            case C_MINUS_A -> "cos(X, C) − cos(X, A)" + ignoring(method);
            case B_MINUS_A -> "cos(X, B) − cos(X, A)" + ignoring(method);
            case RANDOM_BAG -> noEncoder + "sums of a random vector for each word";
            case WORD_COUNTS -> noEncoder + "counts of words";
            case BIGRAM_COUNTS -> noEncoder + "counts of words and of pairs of adjacent words";
            case TRIGRAM_COUNTS -> noEncoder + "counts of three adjacent characters";
        };
    }

    /** The name of such a baseline holds the terms that it uses. */
    private static String ignoring(Method baseline) {
        List<String> used = List.of(baseline.name().split("_", -1));
        return Stream.of("A", "B", "C")
                .filter(term -> !used.contains(term))
                .collect(Collectors.joining(" and ", ", which ignores ", ""));
    }

    private String sentence(Shortcut one) {
        boolean several = view.isChoices() && view.candidateSets().size() > 1;
        return (several ? "Against " + one.among() + ", " : "") + one.encoder() + " gets "
                + accuracy(one, one.baseline()) + "% by " + one.baseline() + ignoring(one.baseline()) + ", and "
                + accuracy(one, one.method()) + "% by " + one.method()
                + (one.lead().value() > 0 ? ", which is not clearly more" : "")
                + ". So its score does not show that it uses all three terms.";
    }

    private String accuracy(Shortcut one, Method method) {
        return view.result().scores().stream()
                .filter(score -> one.encoder().equals(score.encoder()) && score.method() == method)
                .filter(score ->
                        score.inputs().equals(one.inputs()) && score.among().equals(one.among()))
                .map(score -> EvaluationView.percent(
                        Objects.requireNonNull(score.accuracy()).micro().value()))
                .findFirst()
                .orElseThrow();
    }
}

package org.analogyindex.research.internal.report;

import static org.analogyindex.research.internal.report.EvaluationTables.NO_FIGURE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.Hint;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.Evaluation.EditScore;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.internal.embedding.CandidateSet;
import org.jspecify.annotations.Nullable;

/**
 * An evaluation in words and tables, for the terminal and for the report.
 *
 * @param source where the questions came from
 * @param wording how the reader knows the name of an option
 */
public record EvaluationView(Evaluation result, String source, Function<Hint.Name, String> wording) {
    public String asked() {
        Evaluation.Coverage coverage = result.coverage();
        return "Asked " + NumberText.count(coverage.asked(), "question", "questions") + " in "
                + NumberText.count(coverage.clusters(), "cluster", "clusters")
                + (isChoices()
                        ? ", as multiple choice,"
                        : " among " + NumberText.count(coverage.candidates(), "candidate", "candidates") + ",")
                + " from " + source + ".";
    }

    /** All that makes the scores less than the whole story, one line each. */
    public List<String> caveats() {
        Evaluation.Coverage coverage = result.coverage();
        List<String> lines = new ArrayList<>();
        if (coverage.chosen() < coverage.available()) {
            lines.add("This is a uniform sample: " + NumberText.count(coverage.chosen()) + " of "
                    + NumberText.count(coverage.available()) + " questions, with seed " + result.seed()
                    + ". " + Hint.of("%s sets its size.", Hint.option("sample")).text(wording));
        }
        if (coverage.asked() < coverage.chosen()) {
            lines.add("Not asked, for want of a vector: " + NumberText.count(coverage.chosen() - coverage.asked())
                    + " of "
                    + NumberText.count(coverage.chosen(), "question", "questions") + ". They need "
                    + coverage.missing().stream().map(text -> "'" + text + "'").collect(Collectors.joining(", "))
                    + (coverage.missing().size() > 1 ? ", among any others." : "."));
        }
        if (result.encoders().size() > 1
                && (coverage.asked() < coverage.chosen()
                        || result.encoders().stream().anyMatch(set -> set.covered() < set.sentences()))) {
            lines.add("Only sentences that every encoder covers took part, so that the scores compare.");
        }
        if (result.mask() != null) {
            lines.add("Matched under the mask " + result.mask() + ", whose tokens count as equal.");
        }
        return lines;
    }

    public List<String> notes() {
        return List.of(
                "A tie is never a hit. Macro counts each cluster once. Brackets hold 95% bootstrap intervals over clusters.",
                "only-c, b-plus-c and random-bow are baselines. random-bow is 3cosadd on summed random word vectors,",
                "which fit formal analogies by construction: "
                        + (isChoices()
                                ? "only the reorderings defeat them."
                                : "a dataset's multiple choice has distractors that defeat them."));
    }

    /** The sets of rivals that the answers had to beat, the main one first. */
    public List<CandidateSet> candidateSets() {
        return isChoices()
                ? List.of(CandidateSet.CHOICES, CandidateSet.NEIGHBOURS, CandidateSet.REORDERINGS)
                : List.of(CandidateSet.EXCLUDED, CandidateSet.ALLOWED);
    }

    static String title(CandidateSet rivals) {
        return switch (rivals) {
            case ALLOWED, EXCLUDED -> "A, B and C " + rivals.inputs;
            case CHOICES -> "Against all distractors";
            case NEIGHBOURS, REORDERINGS -> "Against " + rivals.among;
        };
    }

    List<Score> scores(CandidateSet rivals) {
        return result.scores().stream()
                .filter(score -> rivals.inputs.equals(score.inputs()) && rivals.among.equals(score.among()))
                .toList();
    }

    public String heading(CandidateSet rivals) {
        Score any = scores(rivals).get(0);
        return title(rivals)
                + (any.chance() == null
                        ? ""
                        : " (" + NumberText.count(any.questions(), "question", "questions") + "; guessing gets "
                                + percent(any.chance()) + "%)");
    }

    /** The encoder and the method, and then figures. */
    public Table<Evaluation> scoreTable(CandidateSet rivals) {
        List<String> header = new ArrayList<>(List.of("Encoder", "Method", "Hits", "Accuracy %", "Macro %", "MRR"));
        if (!isChoices()) {
            header.add("Top-" + result.top() + " %");
        }
        List<List<String>> rows = new ArrayList<>();
        for (Score score : scores(rivals)) {
            Means accuracy = score.accuracy();
            Means mrr = score.mrr();
            Means top = score.topK();
            String reciprocalRank = mrr == null
                    ? NO_FIGURE
                    : NumberText.decimal(shown(mrr.micro().value()), 3);
            rows.add(List.of(
                            Objects.toString(score.encoder(), "(none)"),
                            score.method().toString(),
                            NumberText.count(score.hits()),
                            withInterval(accuracy == null ? null : accuracy.micro()),
                            withInterval(accuracy == null ? null : accuracy.macro()),
                            reciprocalRank,
                            percent(top == null ? null : top.micro().value()))
                    .subList(0, header.size()));
        }
        return new Table<>(header, unused -> rows);
    }

    /** The method that the breakdown and the failures are about. */
    Method firstMethod() {
        return result.scores().get(0).method();
    }

    public String editHeading() {
        return "Accuracy % by edit, in both directions (" + firstMethod() + "; "
                + title(candidateSets().get(0)).replaceFirst("^Against", "against") + ")";
    }

    /** For each edit: each encoder under the first method, and then the random bag of words. */
    Map<String, List<EditScore>> byEdit() {
        CandidateSet main = candidateSets().get(0);
        return result.edits().stream()
                .filter(row -> main.inputs.equals(row.inputs()) && main.among.equals(row.among()))
                .filter(row -> row.method() == firstMethod() || row.method() == Method.RANDOM_BAG)
                .collect(Collectors.groupingBy(EditScore::edit, LinkedHashMap::new, Collectors.toList()));
    }

    /** The edit, and then figures. */
    public Table<Evaluation> editTable() {
        List<String> header = new ArrayList<>(List.of("Edit", "Questions"));
        result.encoders().forEach(set -> header.add(set.name()));
        header.add(Method.RANDOM_BAG.toString());
        List<List<String>> rows = new ArrayList<>();
        byEdit().forEach((edit, scores) -> rows.add(Stream.concat(
                        Stream.of(edit, NumberText.count(scores.get(0).questions())),
                        scores.stream().map(score -> percent((double) score.hits() / score.questions())))
                .toList()));
        return new Table<>(header, unused -> rows);
    }

    private boolean isChoices() {
        return !result.scores().get(0).among().equals("corpus");
    }

    private static String withInterval(@Nullable Estimate estimate) {
        if (estimate == null) {
            return NO_FIGURE;
        }
        return percent(estimate.value())
                + (estimate.low() == null
                        ? ""
                        : " [" + percent(estimate.low()) + ", " + percent(estimate.high()) + "]");
    }

    private static String percent(@Nullable Double share) {
        return share == null ? NO_FIGURE : NumberText.decimal(100 * shown(share), 1);
    }

    /** Only a perfect score looks like one, however it is rounded. */
    private static double shown(double share) {
        return share < 1 ? Math.min(share, 0.999) : share;
    }
}

package org.analogyindex.cli.embedding;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.report.ReportTable;
import org.analogyindex.searcher.embedding.Evaluation;
import org.analogyindex.searcher.embedding.Evaluation.EditScore;
import org.analogyindex.searcher.embedding.Evaluation.Estimate;
import org.analogyindex.searcher.embedding.Evaluation.Means;
import org.analogyindex.searcher.embedding.Evaluation.Score;
import org.analogyindex.searcher.embedding.EvaluationTables;
import org.analogyindex.searcher.embedding.Method;
import org.jspecify.annotations.Nullable;

/**
 * An evaluation in words and tables, for the terminal and for the report.
 *
 * @param source where the questions came from
 */
record EvaluationView(Evaluation result, String source) {
    /** One set of candidates that answers had to beat. */
    record Contest(String inputs, String among) {
        String title() {
            return switch (among) {
                case "corpus" -> "A, B and C " + inputs;
                case "choices" -> "Against all distractors";
                default -> "Against " + among;
            };
        }
    }

    String text() {
        List<String> parts = new ArrayList<>();
        parts.add(Stream.concat(
                        result.encoders().stream().map(VectorsCommand::text),
                        Stream.concat(Stream.of(asked()), questionCaveats().stream())
                                .map(Terminal::plain))
                .collect(Collectors.joining("\n")));
        contests().forEach(contest -> parts.add(heading(contest) + "\n" + TextColumns.aligned(scoreTable(contest))));
        if (!result.edits().isEmpty()) {
            parts.add(editHeading() + "\n" + TextColumns.aligned(editTable()));
        }
        parts.add(String.join("\n", notes()));
        return String.join("\n\n", parts);
    }

    String asked() {
        Evaluation.Coverage coverage = result.coverage();
        return "Asked " + ResultText.count(coverage.asked(), "question", "questions") + " in "
                + ResultText.count(coverage.clusters(), "cluster", "clusters")
                + (isChoices()
                        ? ", as multiple choice,"
                        : " among " + ResultText.count(coverage.candidates(), "candidate", "candidates") + ",")
                + " from " + source + ".";
    }

    /** All that makes the scores less than the whole story, one line each. */
    List<String> caveats() {
        return Stream.concat(
                        result.encoders().stream()
                                .filter(set -> set.covered() < set.sentences())
                                .flatMap(set -> VectorsCommand.text(set).lines()),
                        questionCaveats().stream())
                .toList();
    }

    List<String> questionCaveats() {
        Evaluation.Coverage coverage = result.coverage();
        List<String> lines = new ArrayList<>();
        if (coverage.chosen() < coverage.available()) {
            lines.add("This is a uniform sample: " + ResultText.number(coverage.chosen()) + " of "
                    + ResultText.number(coverage.available()) + " questions, with seed " + result.seed()
                    + ". --sample sets its size.");
        }
        if (coverage.asked() < coverage.chosen()) {
            lines.add("Not asked, for want of a vector: " + ResultText.number(coverage.chosen() - coverage.asked())
                    + " of "
                    + ResultText.count(coverage.chosen(), "question", "questions") + ". They need "
                    + coverage.missing().stream().map(text -> "'" + text + "'").collect(Collectors.joining(", "))
                    + (coverage.missing().size() > 1 ? ", among any others." : "."));
        }
        if (result.encoders().size() > 1
                && (coverage.asked() < coverage.chosen()
                        || result.encoders().stream().anyMatch(set -> set.covered() < set.sentences()))) {
            lines.add("Only sentences that every encoder covers took part, so that the scores compare.");
        }
        if (result.mask() != null) {
            lines.add(ResultText.underMask(result.mask()));
        }
        return lines;
    }

    List<String> notes() {
        return List.of(
                "A tie is never a hit. Macro counts each cluster once. Brackets hold 95% bootstrap intervals over clusters.",
                "only-c, b-plus-c and random-bow are baselines. random-bow is 3cosadd on summed random word vectors,",
                "which fit formal analogies by construction: "
                        + (isChoices()
                                ? "only the reorderings defeat them."
                                : "--choices has distractors that defeat them."));
    }

    List<Contest> contests() {
        return result.scores().stream()
                .map(score -> new Contest(score.inputs(), score.among()))
                .distinct()
                .sorted((x, y) -> y.inputs.compareTo(x.inputs))
                .toList();
    }

    List<Score> scores(Contest contest) {
        return result.scores().stream()
                .filter(score -> contest.equals(new Contest(score.inputs(), score.among())))
                .toList();
    }

    String heading(Contest contest) {
        Score any = scores(contest).get(0);
        return contest.title()
                + (any.chance() == null
                        ? ""
                        : " (" + ResultText.count(any.questions(), "question", "questions") + "; guessing gets "
                                + percent(any.chance()) + "%)");
    }

    ReportTable scoreTable(Contest contest) {
        List<String> header = new ArrayList<>(List.of("Encoder", "Method", "Hits", "Accuracy %", "Macro %", "MRR"));
        if (!isChoices()) {
            header.add("Top-" + result.top() + " %");
        }
        List<List<String>> rows = new ArrayList<>();
        for (Score score : scores(contest)) {
            Means accuracy = score.accuracy();
            Means mrr = score.mrr();
            Means top = score.topK();
            rows.add(List.of(
                            Objects.toString(score.encoder(), "(none)"),
                            score.method().toString(),
                            ResultText.number(score.hits()),
                            withInterval(accuracy == null ? null : accuracy.micro()),
                            withInterval(accuracy == null ? null : accuracy.macro()),
                            mrr == null
                                    ? EvaluationTables.NO_FIGURE
                                    : String.format(
                                            Locale.ROOT,
                                            "%.3f",
                                            shown(mrr.micro().value())),
                            percent(top == null ? null : top.micro().value()))
                    .subList(0, header.size()));
        }
        return new ReportTable(header, 2, rows);
    }

    /** The method that the breakdown and the failures are about. */
    Method firstMethod() {
        return result.scores().get(0).method();
    }

    String editHeading() {
        return "Accuracy % by edit, in both directions (" + firstMethod() + "; "
                + contests().get(0).title().replaceFirst("^Against", "against") + ")";
    }

    /** For each edit: each encoder under the first method, and then the random bag of words. */
    Map<String, List<EditScore>> byEdit() {
        Contest main = contests().get(0);
        return result.edits().stream()
                .filter(row -> main.equals(new Contest(row.inputs(), row.among())))
                .filter(row -> row.method() == firstMethod() || row.method() == Method.RANDOM_BAG)
                .collect(Collectors.groupingBy(EditScore::edit, LinkedHashMap::new, Collectors.toList()));
    }

    ReportTable editTable() {
        List<String> header = new ArrayList<>(List.of("Edit", "Questions"));
        result.encoders().forEach(set -> header.add(set.name()));
        header.add(Method.RANDOM_BAG.toString());
        List<List<String>> rows = new ArrayList<>();
        byEdit().forEach((edit, scores) -> rows.add(Stream.concat(
                        Stream.of(edit, ResultText.number(scores.get(0).questions())),
                        scores.stream().map(score -> percent((double) score.hits() / score.questions())))
                .toList()));
        return new ReportTable(header, 1, rows);
    }

    private boolean isChoices() {
        return !result.scores().get(0).among().equals("corpus");
    }

    private static String withInterval(@Nullable Estimate estimate) {
        if (estimate == null) {
            return EvaluationTables.NO_FIGURE;
        }
        return percent(estimate.value())
                + (estimate.low() == null
                        ? ""
                        : " [" + percent(estimate.low()) + ", " + percent(estimate.high()) + "]");
    }

    private static String percent(@Nullable Double share) {
        return share == null ? EvaluationTables.NO_FIGURE : String.format(Locale.ROOT, "%.1f", 100 * shown(share));
    }

    /** Only a perfect score looks like one, however it is rounded. */
    private static double shown(double share) {
        return share < 1 ? Math.min(share, 0.999) : share;
    }
}

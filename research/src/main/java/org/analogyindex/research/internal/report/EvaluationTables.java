package org.analogyindex.research.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.Evaluation.Difference;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.analogyindex.research.evaluation.Evaluation.PartScore;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.searcher.form.Table;
import org.jspecify.annotations.Nullable;

/** The tables of an evaluation. A figure that does not exist is "n/a", never 0. */
public final class EvaluationTables {
    public static final String NO_FIGURE = "n/a";

    /** One row a score. */
    public static final Table<Evaluation> SCORES = new Table<>(
            scoreHeader(),
            result -> result.scores().stream().map(score -> row(result, score)).toList());

    /** One row for each two encoders, method and set of rivals: on all questions, and then on each part. */
    public static final Table<Evaluation> DIFFERENCES = new Table<>(
            List.of(
                    "method",
                    "inputs",
                    "encoder",
                    "other",
                    "among",
                    "difference",
                    "difference_low",
                    "difference_high",
                    "macro_difference",
                    "macro_difference_low",
                    "macro_difference_high",
                    "group",
                    "phenomenon",
                    "edit"),
            result -> result.differences().stream().map(EvaluationTables::row).toList());

    private EvaluationTables() {}

    /** One row for each score on each part. */
    public static Table<Evaluation> of(Breakdown by) {
        return new Table<>(
                cells(
                        "method",
                        "inputs",
                        "hits",
                        "questions",
                        "encoder",
                        "among",
                        "accuracy",
                        by,
                        "accuracy_low",
                        "accuracy_high"),
                result -> by.of(result).stream().map(EvaluationTables::row).toList());
    }

    private static List<String> scoreHeader() {
        List<String> header = cells("method", "inputs", "hits", "questions", "encoder", "among");
        for (String average : List.of("", "macro_")) {
            for (String measure : List.of("accuracy", "top_k", "mrr")) {
                header.addAll(List.of(average + measure, average + measure + "_low", average + measure + "_high"));
            }
        }
        header.addAll(List.of("k", "chance", "not_covered", "candidates"));
        header.addAll(List.of("whole_groups", "whole_groups_low", "whole_groups_high", "whole_groups_chance"));
        return header;
    }

    private static List<String> row(Evaluation result, Score s) {
        List<String> row = cells(s.method(), s.inputs(), s.hits(), s.questions(), s.encoder(), s.among());
        for (boolean macro : new boolean[] {false, true}) {
            addEstimate(row, s.accuracy(), macro);
            addEstimate(row, s.topK(), macro);
            addEstimate(row, s.mrr(), macro);
        }
        Evaluation.Coverage coverage = result.coverage();
        Object candidates = s.among().equals("corpus") ? coverage.candidates() : NO_FIGURE;
        row.addAll(cells(result.top(), figure(s.chance()), coverage.chosen() - coverage.asked(), candidates));
        Evaluation.WholeGroups whole = s.wholeGroups();
        addEstimate(row, whole == null ? null : whole.share());
        row.add(figure(whole == null ? null : whole.chance()));
        return row;
    }

    private static List<String> row(PartScore s) {
        List<String> row = cells(s.method(), s.inputs(), s.hits(), s.questions(), s.encoder(), s.among());
        Estimate accuracy = s.accuracy();
        row.addAll(cells(figure(accuracy.value()), s.part().name(), figure(accuracy.low()), figure(accuracy.high())));
        return row;
    }

    private static List<String> row(Difference d) {
        List<String> row = cells(d.method(), d.inputs(), d.encoder(), d.other(), d.among());
        addEstimate(row, d.accuracy().micro());
        addEstimate(row, d.accuracy().macro());
        row.addAll(cells(d.part().group(), d.part().phenomenon(), d.part().edit()));
        return row;
    }

    private static void addEstimate(List<String> row, @Nullable Means means, boolean macro) {
        addEstimate(row, means == null ? null : macro ? means.macro() : means.micro());
    }

    private static void addEstimate(List<String> row, @Nullable Estimate estimate) {
        row.add(figure(estimate == null ? null : estimate.value()));
        row.add(figure(estimate == null ? null : estimate.low()));
        row.add(figure(estimate == null ? null : estimate.high()));
    }

    private static String figure(@Nullable Double value) {
        return value == null ? NO_FIGURE : String.format(Locale.ROOT, "%.6f", value);
    }

    private static List<String> cells(@Nullable Object... values) {
        return new ArrayList<>(
                Stream.of(values).map(value -> Objects.toString(value, "")).toList());
    }
}

package org.analogyindex.research.internal.report;

import java.util.List;
import org.analogyindex.core.internal.NumberText;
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
            differenceHeader(),
            result -> result.differences().stream().map(EvaluationTables::row).toList());

    private EvaluationTables() {}

    /** One row for each score on each part. */
    public static Table<Evaluation> of(Breakdown by) {
        List<String> header = Table.row("method", "inputs", "hits", "questions", "encoder", "among");
        header.addAll(Table.row("accuracy", by, "accuracy_low", "accuracy_high"));
        return new Table<>(
                header,
                result -> by.of(result).stream().map(EvaluationTables::row).toList());
    }

    private static List<String> scoreHeader() {
        List<String> header = Table.row("method", "inputs", "hits", "questions", "encoder", "among");
        addEstimateColumns(header, "accuracy", "top_k", "mrr", "macro_accuracy", "macro_top_k", "macro_mrr");
        header.addAll(List.of("k", "chance", "not_covered", "candidates"));
        addEstimateColumns(header, "whole_groups");
        header.add("whole_groups_chance");
        return header;
    }

    private static List<String> differenceHeader() {
        List<String> header = Table.row("method", "inputs", "encoder", "other", "among");
        addEstimateColumns(header, "difference", "macro_difference");
        header.addAll(List.of("group", "phenomenon", "edit", "contrast"));
        return header;
    }

    private static void addEstimateColumns(List<String> header, String... measures) {
        for (String measure : measures) {
            header.addAll(List.of(measure, measure + "_low", measure + "_high"));
        }
    }

    private static List<String> row(Evaluation result, Score s) {
        List<String> row = Table.row(s.method(), s.inputs(), s.hits(), s.questions(), s.encoder(), s.among());
        for (boolean macro : new boolean[] {false, true}) {
            addEstimate(row, s.accuracy(), macro);
            addEstimate(row, s.topK(), macro);
            addEstimate(row, s.mrr(), macro);
        }
        Evaluation.Coverage coverage = result.coverage();
        Object candidates = s.among().equals("corpus") ? coverage.candidates() : NO_FIGURE;
        row.addAll(Table.row(result.top(), figure(s.chance()), coverage.chosen() - coverage.asked(), candidates));
        Evaluation.WholeGroups whole = s.wholeGroups();
        addEstimate(row, whole == null ? null : whole.share());
        row.add(figure(whole == null ? null : whole.chance()));
        return row;
    }

    private static List<String> row(PartScore s) {
        List<String> row = Table.row(s.method(), s.inputs(), s.hits(), s.questions(), s.encoder(), s.among());
        Estimate accuracy = s.accuracy();
        row.addAll(
                Table.row(figure(accuracy.value()), s.part().name(), figure(accuracy.low()), figure(accuracy.high())));
        return row;
    }

    private static List<String> row(Difference d) {
        List<String> row = Table.row(d.method(), d.inputs(), d.encoder(), d.other(), d.among());
        addEstimate(row, d.accuracy().micro());
        addEstimate(row, d.accuracy().macro());
        row.addAll(Table.row(
                d.part().group(),
                d.part().phenomenon(),
                d.part().edit(),
                d.part().contrast()));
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
        return value == null ? NO_FIGURE : NumberText.decimal(value, 6);
    }
}

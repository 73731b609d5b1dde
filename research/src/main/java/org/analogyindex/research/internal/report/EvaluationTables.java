package org.analogyindex.research.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.Evaluation.EditScore;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.form.Table;
import org.jspecify.annotations.Nullable;

/** The tables of an evaluation. A figure that does not exist is "n/a", never 0. */
public final class EvaluationTables {
    public static final String NO_FIGURE = "n/a";

    private static final List<String> FIRST_COLUMNS =
            List.of("method", "inputs", "hits", "questions", "encoder", "among");

    /** One row a score. */
    public static final Table<Evaluation> SCORES = new Table<>(
            scoreHeader(),
            result -> result.scores().stream().map(score -> row(result, score)).toList());

    /** One row for each score on each edit. */
    public static final Table<Evaluation> EDITS = new Table<>(
            with(FIRST_COLUMNS, "accuracy", "edit"),
            result -> result.edits().stream().map(EvaluationTables::row).toList());

    private EvaluationTables() {}

    private static List<String> scoreHeader() {
        List<String> header = with(FIRST_COLUMNS);
        for (String average : List.of("", "macro_")) {
            for (String measure : List.of("accuracy", "top_k", "mrr")) {
                header.addAll(List.of(average + measure, average + measure + "_low", average + measure + "_high"));
            }
        }
        return with(header, "k", "chance", "not_covered", "candidates");
    }

    private static List<String> row(Evaluation result, Score score) {
        List<String> row =
                start(score.method(), score.inputs(), score.hits(), score.questions(), score.encoder(), score.among());
        for (boolean macro : new boolean[] {false, true}) {
            addEstimate(row, score.accuracy(), macro);
            addEstimate(row, score.topK(), macro);
            addEstimate(row, score.mrr(), macro);
        }
        Evaluation.Coverage coverage = result.coverage();
        return with(
                row,
                Integer.toString(result.top()),
                figure(score.chance()),
                Integer.toString(coverage.chosen() - coverage.asked()),
                score.among().equals("corpus") ? Integer.toString(coverage.candidates()) : NO_FIGURE);
    }

    private static List<String> row(EditScore score) {
        return with(
                start(score.method(), score.inputs(), score.hits(), score.questions(), score.encoder(), score.among()),
                figure(score.questions() == 0 ? null : (double) score.hits() / score.questions()),
                score.edit());
    }

    private static List<String> start(
            Method method, String inputs, int hits, int questions, @Nullable String encoder, String among) {
        return with(List.of(
                method.toString(),
                inputs,
                Integer.toString(hits),
                Integer.toString(questions),
                Objects.toString(encoder, ""),
                among));
    }

    private static void addEstimate(List<String> row, @Nullable Means means, boolean macro) {
        Estimate estimate = means == null ? null : macro ? means.macro() : means.micro();
        row.add(figure(estimate == null ? null : estimate.value()));
        row.add(figure(estimate == null ? null : estimate.low()));
        row.add(figure(estimate == null ? null : estimate.high()));
    }

    private static String figure(@Nullable Double value) {
        return value == null ? NO_FIGURE : String.format(Locale.ROOT, "%.6f", value);
    }

    private static List<String> with(List<String> cells, String... more) {
        List<String> all = new ArrayList<>(cells);
        all.addAll(List.of(more));
        return all;
    }
}

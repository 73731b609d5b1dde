package org.analogyindex.research.internal.report;

import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.research.evaluation.Evaluation.EditScore;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.evaluation.Evaluation.Failure;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.internal.embedding.CandidateSet;

/** A page that compares encoders: their coverage, plots, scores, a breakdown by edit and the worst failures. */
public record EvaluationReport(Evaluation result, EvaluationView view) {
    private static final String BAG = "random bag of words";
    private static final int EDITS_PLOTTED = 10;

    private static final Table<List<VectorSummary>> COVERAGE = new Table<>(
            List.of("Encoder", "Dimensions", "Vectors", "Indexed sentences covered"),
            sets -> sets.stream()
                    .map(set -> List.of(
                            set.name(),
                            NumberText.count(set.dimension()),
                            NumberText.count(set.rows()),
                            NumberText.count(set.covered()) + " of " + NumberText.count(set.sentences())))
                    .toList());

    private static final Table<List<Failure>> FAILURES = new Table<>(
            List.of("A", "B", "C", "Right answer", "Its answer", "Rank of the right one"),
            failures -> failures.stream()
                    .map(f -> List.of(f.a(), f.b(), f.c(), f.d(), f.given(), NumberText.count(f.rank())))
                    .toList());

    public String html() {
        List<DomContent> page = new ArrayList<>();
        page.add(p(view.asked()));
        view.caveats().forEach(line -> page.add(p(line)));
        page.add(ReportPage.table(COVERAGE, result.encoders(), 1));
        page.add(h2("Accuracy"));
        page.add(Chart.panel(accuracyCharts()));
        page.add(ReportPage.note(String.join(" ", view.notes())));
        page.add(h2("Scores"));
        for (CandidateSet rivals : view.candidateSets()) {
            page.add(each(h3(view.heading(rivals)), ReportPage.table(view.scoreTable(rivals), result, 2)));
        }
        if (!result.edits().isEmpty()) {
            page.add(each(
                    h2("By edit"), Chart.panel(List.of(editChart())), ReportPage.table(view.editTable(), result, 1)));
        }
        page.add(h2("Worst failures"));
        page.add(ReportPage.note("The worst ranks of the right answer under " + view.firstMethod()
                + ", one to a cluster. A, B and C do not compete."));
        result.encoders().forEach(set -> page.add(each(h3(set.name()), failures(set.name()))));
        return ReportPage.render("Sentence encoders on formal analogies", page.toArray(DomContent[]::new));
    }

    private List<Chart> accuracyCharts() {
        List<Chart> charts = new ArrayList<>();
        for (CandidateSet rivals : view.candidateSets()) {
            charts.add(chart(rivals, "by question", Means::micro));
            charts.add(chart(rivals, "by cluster", Means::macro));
        }
        return charts;
    }

    private Chart chart(CandidateSet rivals, String average, Function<Means, Estimate> pick) {
        List<Score> scores = view.scores(rivals);
        List<Method> methods = scores.stream().map(Score::method).distinct().toList();
        Map<String, List<Double>> bars = new LinkedHashMap<>();
        for (Score score : scores) {
            List<Double> values = bars.computeIfAbsent(
                    Objects.toString(score.encoder(), BAG),
                    unused -> new ArrayList<>(Collections.nCopies(methods.size(), Double.NaN)));
            Means accuracy = score.accuracy();
            if (accuracy != null) {
                values.set(methods.indexOf(score.method()), pick.apply(accuracy).value());
            }
        }
        return new Chart(
                EvaluationView.title(rivals) + ", " + average,
                Chart.Kind.BARS,
                Chart.Axis.PERCENT,
                methods.stream()
                        .map(method ->
                                method.toString().replace("pair-", "pair-\n").replace("random-", "random-\n"))
                        .toList(),
                bars.entrySet().stream()
                        .map(bar -> new Chart.Series(bar.getKey(), bar.getValue()))
                        .toList());
    }

    private Chart editChart() {
        List<Map.Entry<String, List<EditScore>>> edits =
                view.byEdit().entrySet().stream().limit(EDITS_PLOTTED).toList();
        List<Chart.Series> series = new ArrayList<>();
        for (int i = 0; i <= result.encoders().size(); i++) {
            int column = i;
            series.add(new Chart.Series(
                    i < result.encoders().size() ? result.encoders().get(i).name() : BAG,
                    edits.stream()
                            .map(edit -> edit.getValue().get(column))
                            .map(score -> (double) score.hits() / score.questions())
                            .toList()));
        }
        List<String> labels =
                edits.stream().map(edit -> edit.getKey().replace(" → ", "\n→ ")).toList();
        return new Chart(view.editHeading(), Chart.Kind.BARS, Chart.Axis.PERCENT, labels, series);
    }

    private DomContent failures(String encoder) {
        List<Failure> failures = result.failures().stream()
                .filter(f -> f.encoder().equals(encoder))
                .toList();
        return failures.isEmpty() ? p("None.") : ReportPage.table(FAILURES, failures, 5);
    }
}

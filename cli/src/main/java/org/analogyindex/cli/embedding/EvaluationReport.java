package org.analogyindex.cli.embedding;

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
import org.analogyindex.cli.embedding.EvaluationView.Contest;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.report.Chart;
import org.analogyindex.cli.report.ReportPage;
import org.analogyindex.cli.report.ReportTable;
import org.analogyindex.searcher.embedding.Evaluation;
import org.analogyindex.searcher.embedding.Evaluation.EditScore;
import org.analogyindex.searcher.embedding.Evaluation.Estimate;
import org.analogyindex.searcher.embedding.Evaluation.Means;
import org.analogyindex.searcher.embedding.Evaluation.Score;
import org.analogyindex.searcher.embedding.Method;

/** A page that compares encoders: their coverage, plots, scores, a breakdown by edit and the worst failures. */
record EvaluationReport(Evaluation result, EvaluationView view) {
    private static final String BAG = "random bag of words";
    private static final int EDITS_PLOTTED = 10;

    String html() {
        List<DomContent> page = new ArrayList<>();
        page.add(p(view.asked()));
        view.questionCaveats().forEach(line -> page.add(p(line)));
        page.add(coverage().html());
        page.add(h2("Accuracy"));
        page.add(Chart.panel(accuracyCharts()));
        page.add(p(String.join(" ", view.notes())).withClass("note"));
        page.add(h2("Scores"));
        for (Contest contest : view.contests()) {
            page.add(each(h3(view.heading(contest)), view.scoreTable(contest).html()));
        }
        if (!result.edits().isEmpty()) {
            page.add(each(
                    h2("By edit"),
                    Chart.panel(List.of(editChart())),
                    view.editTable().html()));
        }
        page.add(h2("Worst failures"));
        page.add(p("The worst ranks of the right answer under " + view.firstMethod()
                        + ", one to a cluster. A, B and C do not compete.")
                .withClass("note"));
        result.encoders().forEach(set -> page.add(each(h3(set.name()), failures(set.name()))));
        return ReportPage.render("Sentence encoders on formal analogies", page.toArray(DomContent[]::new));
    }

    private ReportTable coverage() {
        return new ReportTable(
                List.of("Encoder", "Dimensions", "Vectors", "Indexed sentences covered"),
                1,
                result.encoders().stream()
                        .map(set -> List.of(
                                set.name(),
                                ResultText.number(set.dimension()),
                                ResultText.number(set.rows()),
                                ResultText.number(set.covered()) + " of " + ResultText.number(set.sentences())))
                        .toList());
    }

    private List<Chart> accuracyCharts() {
        List<Chart> charts = new ArrayList<>();
        for (Contest contest : view.contests()) {
            charts.add(chart(contest, "by question", Means::micro));
            charts.add(chart(contest, "by cluster", Means::macro));
        }
        return charts;
    }

    private Chart chart(Contest contest, String average, Function<Means, Estimate> pick) {
        List<Score> scores = view.scores(contest);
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
                contest.title() + ", " + average,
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
        List<List<String>> rows = result.failures().stream()
                .filter(failure -> failure.encoder().equals(encoder))
                .map(f -> List.of(f.a(), f.b(), f.c(), f.d(), f.given(), ResultText.number(f.rank())))
                .toList();
        return rows.isEmpty()
                ? p("None.")
                : new ReportTable(
                                List.of("A", "B", "C", "Right answer", "Its answer", "Rank of the right one"), 5, rows)
                        .html();
    }
}

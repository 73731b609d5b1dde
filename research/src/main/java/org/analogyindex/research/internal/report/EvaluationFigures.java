package org.analogyindex.research.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.research.evaluation.Evaluation.PartScore;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.report.BarFigure.Bar;
import org.analogyindex.research.internal.report.BarFigure.Panel;
import org.analogyindex.research.internal.report.BarFigure.Row;
import org.analogyindex.searcher.embedding.Method;

/** The figures of an evaluation on a benchmark: accuracy by method, and by each breakdown. */
public record EvaluationFigures(EvaluationView view, String benchmark) {
    static final String OVERALL = "accuracy.svg";

    /** The name of every file that a figure may have. */
    public static final List<String> FILES = Stream.concat(
                    Stream.of(OVERALL), Stream.of(Breakdown.values()).map(EvaluationFigures::file))
            .toList();

    /** Okabe and Ito's colours, which colour-blind readers can tell apart, and two more. Baselines are grey. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b52ab", "#8c6d31");

    private static final String GREY = "#b0b5bd";
    private static final String NO_ENCODER = "no encoder";
    private static final int PARTS_DRAWN = 100;

    public Map<String, BarFigure> byFile() {
        Map<String, BarFigure> figures = new LinkedHashMap<>();
        figures.put(OVERALL, overall());
        view.breakdowns().forEach(by -> figures.put(file(by), of(by)));
        return figures;
    }

    static String file(Breakdown by) {
        return "by-" + by + ".svg";
    }

    BarFigure overall() {
        List<CandidateSet> sets = view.candidateSets();
        Map<Method, List<Bar>> bars = new LinkedHashMap<>();
        List<Panel> panels = new ArrayList<>();
        for (CandidateSet rivals : sets) {
            for (Score score : view.scores(rivals)) {
                if (score.accuracy() != null) {
                    bars.computeIfAbsent(score.method(), unused -> new ArrayList<>())
                            .add(new Bar(
                                    panels.size(),
                                    Objects.toString(score.encoder(), NO_ENCODER),
                                    score.accuracy().micro()));
                }
            }
            panels.add(new Panel(
                    EvaluationView.title(rivals), view.scores(rivals).get(0).chance()));
        }
        List<Row> rows = new ArrayList<>();
        bars.forEach((method, own) -> rows.add(new Row(method.toString(), own)));
        return new BarFigure("Accuracy on " + benchmark + ", with 95% intervals", panels, colours(NO_ENCODER), rows);
    }

    /** The encoders beside one baseline: more would crowd the figure, and the table has them all. */
    BarFigure of(Breakdown by) {
        List<CandidateSet> sets = view.breakdownSets();
        List<Row> rows = new ArrayList<>();
        view.parts(by).forEach((part, scores) -> rows.add(new Row(part.name(), bars(scores, sets))));
        String title = "Accuracy on " + benchmark + " by " + by + " (" + view.firstMethod() + "), with 95% intervals"
                + (rows.size() > PARTS_DRAWN ? ": the first " + PARTS_DRAWN + " of " + rows.size() : "");
        return new BarFigure(
                title,
                sets.stream()
                        .map(rivals -> new Panel(EvaluationView.title(rivals), null))
                        .toList(),
                colours(Method.BIGRAM_COUNTS.toString()),
                rows.subList(0, Math.min(PARTS_DRAWN, rows.size())));
    }

    private static List<Bar> bars(List<PartScore> scores, List<CandidateSet> sets) {
        return IntStream.range(0, sets.size())
                .boxed()
                .flatMap(panel -> scores.stream()
                        .filter(score -> score.encoder() != null || score.method() == Method.BIGRAM_COUNTS)
                        .filter(score -> EvaluationView.is(sets.get(panel), score.inputs(), score.among()))
                        .map(score -> new Bar(panel, EvaluationView.entrant(score), score.accuracy())))
                .toList();
    }

    private Map<String, String> colours(String baseline) {
        Map<String, String> colours = new LinkedHashMap<>();
        view.result().encoders().forEach(set -> colours.put(set.name(), COLOURS.get(colours.size() % COLOURS.size())));
        colours.put(baseline, GREY);
        return colours;
    }
}

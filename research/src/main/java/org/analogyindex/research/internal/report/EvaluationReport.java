package org.analogyindex.research.internal.report;

import static j2html.TagCreator.a;
import static j2html.TagCreator.details;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h2;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.p;
import static j2html.TagCreator.pre;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.summary;
import static java.nio.charset.StandardCharsets.UTF_8;

import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.research.evaluation.Evaluation;
import org.analogyindex.searcher.embedding.VectorSummary;

/** A page that compares encoders on a benchmark: figures, scores, breakdowns, the worst failures and LaTeX. */
public record EvaluationReport(EvaluationView view, String benchmark) {

    public String html() {
        Evaluation result = view.result();
        EvaluationFigures figures = new EvaluationFigures(view, benchmark);
        List<DomContent> page = new ArrayList<>();
        page.add(p(view.asked()));
        view.caveats().forEach(line -> page.add(p(line)));
        List<VectorSummary> vectors =
                result.encoders().stream().filter(set -> set.dimension() > 0).toList();
        if (!vectors.isEmpty()) {
            page.add(coverage(vectors));
        }
        page.add(each(h2("Accuracy"), figure(figures.overall(), EvaluationFigures.OVERALL)));
        EvaluationNotes notes = new EvaluationNotes(view);
        page.add(notes.methods().html());
        page.add(ReportPage.note(String.join(" ", notes.footnotes())));
        view.scoreSections().forEach(section -> page.add(table(section)));
        for (Breakdown by : view.breakdowns()) {
            page.add(each(h2("By " + by), figure(figures.of(by), EvaluationFigures.file(by))));
            if (by == Breakdown.GROUP) {
                page.add(ReportPage.note(
                        "Within a group the units are its pairs, and those that change the same word are one."));
            }
            page.add(table(view.breakdownSection(by)));
        }
        if (!result.encoders().isEmpty()) {
            page.add(h2("Worst failures"));
            page.add(ReportPage.note("The worst ranks of the right answer under " + view.firstMethod() + ", one to a "
                    + view.unit() + (view.isChoices() ? "." : ". A, B and C do not compete.")));
            result.encoders().forEach(set -> page.add(each(h3(set.name()), failures(set.name()))));
        }
        page.add(details(summary("The tables in LaTeX"), pre(new LatexTables(view, benchmark).text())));
        return ReportPage.renderWithoutCharts("Sentence encoders on " + benchmark, page.toArray(DomContent[]::new));
    }

    /** The figure, and a link that saves it. */
    private static DomContent figure(BarFigure figure, String file) {
        String svg = figure.svg();
        String data = "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8));
        return div(
                        rawHtml(svg),
                        p(a("Save as SVG").withHref(data).attr("download", file))
                                .withClass("note"))
                .withClass("drawing");
    }

    private static DomContent table(EvaluationView.Section section) {
        return each(h3(section.heading()), section.table().html());
    }

    private static DomContent coverage(List<VectorSummary> vectors) {
        List<String> header = List.of("Encoder", "Dimensions", "Vectors", "Sentences covered");
        Function<VectorSummary, List<String>> row = set -> List.of(
                set.name(),
                NumberText.count(set.dimension()),
                NumberText.count(set.rows()),
                NumberText.count(set.covered()) + " of " + NumberText.count(set.sentences()));
        return TextTable.of(header, 1, vectors, row).html();
    }

    private DomContent failures(String encoder) {
        List<List<String>> rows = view.result().failures().stream()
                .filter(f -> f.encoder().equals(encoder))
                .map(f -> List.of(f.a(), f.b(), f.c(), f.d(), f.given(), NumberText.count(f.rank())))
                .toList();
        List<String> header = List.of("A", "B", "C", "Right answer", "Its answer", "Rank of the right one");
        TextTable table = view.isTriplets()
                ? TextTable.of(List.of("Anchor", "Positive", "Negative"), 3, rows, row -> row.subList(2, 5))
                : new TextTable(header, 5, rows);
        return rows.isEmpty() ? p("None.") : table.html();
    }
}

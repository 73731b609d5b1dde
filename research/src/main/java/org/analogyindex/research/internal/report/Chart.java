package org.analogyindex.research.internal.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.figcaption;
import static j2html.TagCreator.figure;

import j2html.tags.DomContent;
import java.util.List;
import org.analogyindex.searcher.internal.output.Json;

/**
 * A line chart of some series over named categories.
 *
 * @param categories the names along the horizontal axis; a line feed in one starts a second line
 */
public record Chart(String title, Axis axis, List<String> categories, List<Series> series) {
    /** The vertical axis. */
    public enum Axis {
        LINEAR,
        /** Powers of ten. A value of 0 leaves a gap. */
        LOG,
        /** Values are shares from 0 to 1, and are shown as percentages. */
        PERCENT
    }

    /**
     * One line.
     *
     * @param values one for each category; NaN leaves a gap
     * @param family lines of one family, counted from 0, share a dash pattern and a marker
     */
    public record Series(String name, List<Double> values, int family) {}

    /** Charts side by side under one legend, for a {@link ReportPage}. Series of one name share a colour. */
    public static DomContent panel(List<Chart> charts) {
        DomContent figures = div(each(charts, Chart::html)).withClass("charts");
        return div(div().withClass("legend"), figures).withClass("panel");
    }

    private DomContent html() {
        String data = Json.MAPPER.valueToTree(this).toString();
        return figure(
                figcaption(title),
                div().attr("role", "img").attr("aria-label", title).withData("chart", data));
    }
}

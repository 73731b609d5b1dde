package org.analogyindex.cli.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.td;
import static j2html.TagCreator.th;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A table of text.
 *
 * @param textColumns so many columns are set to the left; the rest are figures, and are set to the right
 */
public record ReportTable(List<String> header, int textColumns, List<List<String>> rows) {
    /** The table, for a {@link ReportPage}. */
    public DomContent html() {
        return div(table(thead(row(header, true)), tbody(each(rows, cells -> row(cells, false)))))
                .withClass("table");
    }

    private DomContent row(List<String> cells, boolean heading) {
        return tr().with(IntStream.range(0, cells.size())
                .mapToObj(i -> heading
                        ? th(cells.get(i)).withCondClass(i >= textColumns, "figure")
                        : td(cells.get(i)).withCondClass(i >= textColumns, "figure")));
    }
}

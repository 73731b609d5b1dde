package org.analogyindex.research.internal.report;

import static j2html.TagCreator.body;
import static j2html.TagCreator.div;
import static j2html.TagCreator.document;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h1;
import static j2html.TagCreator.head;
import static j2html.TagCreator.html;
import static j2html.TagCreator.main;
import static j2html.TagCreator.meta;
import static j2html.TagCreator.p;
import static j2html.TagCreator.rawHtml;
import static j2html.TagCreator.script;
import static j2html.TagCreator.style;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.title;
import static j2html.TagCreator.tr;
import static java.nio.charset.StandardCharsets.UTF_8;

import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.analogyindex.searcher.form.Table;

/** A self-contained HTML page. */
public final class ReportPage {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.common.min.js";
    private static final String NO_NETWORK =
            "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";

    private ReportPage() {}

    /** The whole page: the heading, and then the content. */
    public static String render(String heading, DomContent... content) {
        return page(heading, each(script(rawHtml(resource(ECHARTS))), script(rawHtml(resource("charts.js")))), content);
    }

    /** The same for a page with no {@link Chart}, which needs no script. */
    static String renderWithoutCharts(String heading, DomContent... content) {
        return page(heading, each(), content);
    }

    private static String page(String heading, DomContent scripts, DomContent... content) {
        return document(html(
                        head(
                                meta().withCharset("utf-8"),
                                meta().attr("http-equiv", "Content-Security-Policy")
                                        .withContent(NO_NETWORK),
                                meta().withName("viewport").withContent("width=device-width, initial-scale=1"),
                                title(heading),
                                style(rawHtml(resource("report.css")))),
                        body(main(h1(heading)).with(content), scripts))
                .withLang("en"));
    }

    /** A paragraph that is set small and grey. */
    public static DomContent note(String text) {
        return p(text).withClass("note");
    }

    /** The table of a result. The first {@code textColumns} are set to the left, and the figures to the right. */
    public static <T> DomContent table(Table<T> table, T result, int textColumns) {
        return div(TagCreator.table(
                        thead(row(table.header(), TagCreator::th, textColumns)),
                        tbody(each(table.rows().apply(result), cells -> row(cells, TagCreator::td, textColumns)))))
                .withClass("table");
    }

    private static DomContent row(List<String> cells, Function<String, ContainerTag<?>> cell, int textColumns) {
        return tr().with(IntStream.range(0, cells.size())
                .mapToObj(i -> cell.apply(cells.get(i)).withCondClass(i >= textColumns, "figure")));
    }

    /** A template, style or script of this package. */
    static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(ReportPage.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

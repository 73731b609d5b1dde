package org.analogyindex.research.internal.report;

import static j2html.TagCreator.body;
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
import static j2html.TagCreator.title;
import static java.nio.charset.StandardCharsets.UTF_8;

import j2html.tags.DomContent;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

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

    /** A template, style or script of this package. */
    static String resource(String name) {
        return Uncheck.get(() -> IOUtils.toString(ReportPage.class.getResource(name), UTF_8));
    }
}

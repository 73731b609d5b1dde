package org.analogyindex.research.internal.report;

import static j2html.TagCreator.tag;

import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.jspecify.annotations.Nullable;

/**
 * Horizontal bars of percentages with error bars, as SVG that needs no script or style sheet. Each label has a row of its
 * own, so labels cannot overprint however many there are.
 *
 * @param colours the colour of each series, in the order of the legend
 */
public record BarFigure(String title, List<Panel> panels, Map<String, String> colours, List<Row> rows) {
    private static final int PANEL_WIDTH = 290;
    private static final int GAP = 44;
    private static final int MARGIN = 12;
    private static final int BAR = 9;
    private static final int LINE = 18;
    private static final int FONT = 12;
    private static final int LONGEST_LABEL = 300;
    private static final String INK = "#1d2430";

    /** One plot. Panels stand side by side and share the rows. A dashed line marks {@code chance}. */
    record Panel(String title, @Nullable Double chance) {}

    record Row(String label, List<Bar> bars) {}

    record Bar(int panel, String series, Estimate share) {}

    public String svg() {
        int left = 2 * MARGIN
                + rows.stream()
                        .mapToInt(row -> width(shortened(row.label())))
                        .max()
                        .orElse(0);
        int right = Math.max(560, left + panels.size() * (PANEL_WIDTH + GAP));
        List<DomContent> parts = new ArrayList<>();
        int top = addLegend(parts, right, addTitle(parts, right)) + 2 * LINE;
        int bottom = top + rows.stream().mapToInt(BarFigure::height).sum();
        for (int panel = 0; panel < panels.size(); panel++) {
            addAxis(parts, panels.get(panel), left + panel * (PANEL_WIDTH + GAP), top, bottom);
        }
        int y = top;
        for (Row row : rows) {
            addRow(parts, row, left, y);
            y += height(row);
        }
        int height = bottom + 2 * LINE + MARGIN;
        return tag("svg")
                .attr("xmlns", "http://www.w3.org/2000/svg")
                .attr("role", "img")
                .attr("width", right)
                .attr("height", height)
                .attr("viewBox", "0 0 " + right + " " + height)
                .attr("font-family", "Helvetica, Arial, sans-serif")
                .attr("font-size", FONT)
                .attr("fill", INK)
                .with(tooltip(title), box(0, 0, right, height, "#fff"))
                .with(parts)
                .render();
    }

    /** Wraps the title, and returns its last baseline. */
    private int addTitle(List<DomContent> parts, int right) {
        List<String> lines = new ArrayList<>(List.of(""));
        for (String word : title.split(" ", -1)) {
            String last = lines.get(lines.size() - 1);
            if (!last.isEmpty() && 1.25 * width(last + word) > right - 2 * MARGIN) {
                lines.add(word + " ");
            } else {
                lines.set(lines.size() - 1, last + word + " ");
            }
        }
        int y = MARGIN / 2;
        for (String line : lines) {
            y += LINE;
            parts.add(
                    text(MARGIN, y, "start", line.strip()).attr("font-size", 14).attr("font-weight", "bold"));
        }
        return y;
    }

    /** Wraps the legend, and returns its last baseline. */
    private int addLegend(List<DomContent> parts, int right, int above) {
        int x = MARGIN;
        int y = above + LINE + 4;
        for (Map.Entry<String, String> series : colours.entrySet()) {
            String name = shortened(series.getKey());
            if (x > MARGIN && x + LINE + width(name) > right) {
                x = MARGIN;
                y += LINE;
            }
            parts.add(box(x, y - BAR, 14, BAR, series.getValue()));
            parts.add(text(x + LINE, y, "start", name));
            x += 2 * LINE + width(name);
        }
        return y;
    }

    private static void addAxis(List<DomContent> parts, Panel panel, int left, int top, int bottom) {
        double middle = left + PANEL_WIDTH / 2.0;
        parts.add(text(middle, top - 8, "middle", panel.title()).attr("font-weight", "bold"));
        for (int percent = 0; percent <= 100; percent += 25) {
            double x = left + PANEL_WIDTH * percent / 100.0;
            parts.add(line(x, top, x, bottom, percent == 0 ? INK : "#dde1e7"));
            parts.add(text(x, bottom + 14, "middle", Integer.toString(percent)));
        }
        String caption = "Accuracy (%)";
        if (panel.chance() != null) {
            double x = left + PANEL_WIDTH * panel.chance();
            parts.add(line(x, top, x, bottom, INK).attr("stroke-dasharray", "4 3"));
            caption += "; the dashed line is chance";
        }
        parts.add(text(middle, bottom + 14 + LINE, "middle", caption));
    }

    private void addRow(List<DomContent> parts, Row row, int left, int top) {
        parts.add(text(left - 8, top + height(row) / 2.0 + 4, "end", shortened(row.label()))
                .with(tooltip(row.label())));
        List<String> series = seriesOf(row);
        for (Bar bar : row.bars()) {
            double x = left + bar.panel() * (PANEL_WIDTH + GAP);
            double y = top + (height(row) - BAR * series.size()) / 2.0 + BAR * series.indexOf(bar.series());
            Estimate share = bar.share();
            parts.add(box(x, y, PANEL_WIDTH * share.value(), BAR - 1, Objects.requireNonNull(colours.get(bar.series())))
                    .with(tooltip(bar.series() + ": " + EvaluationView.percent(share.value()) + "%")));
            if (share.low() != null && share.high() != null) {
                double low = x + PANEL_WIDTH * share.low();
                double high = x + PANEL_WIDTH * share.high();
                parts.add(line(low, y + 4, high, y + 4, INK));
                parts.add(line(low, y + 1.5, low, y + 6.5, INK));
                parts.add(line(high, y + 1.5, high, y + 6.5, INK));
            }
        }
    }

    private static List<String> seriesOf(Row row) {
        return row.bars().stream().map(Bar::series).distinct().toList();
    }

    private static int height(Row row) {
        return Math.max(LINE + 2, BAR * (seriesOf(row).size() + 1));
    }

    /** A generous guess at a text's width, since the reader's font is not known. */
    private static int width(String text) {
        return text.codePoints()
                .map(c -> c >= 0x2190 || "MWmw@%".indexOf(c) >= 0 ? FONT : Character.isUpperCase(c) ? 9 : 7)
                .sum();
    }

    private static String shortened(String label) {
        int[] points = label.codePoints().limit(LONGEST_LABEL / 7 + 1).toArray();
        int fits = (int) IntStream.rangeClosed(1, points.length)
                .filter(length -> width(new String(points, 0, length)) <= LONGEST_LABEL)
                .count();
        return fits == points.length ? label : new String(points, 0, fits - 1) + "…";
    }

    private static ContainerTag<?> text(double x, double y, String anchor, String text) {
        return at("text", "x", x, "y", y).attr("text-anchor", anchor).withText(legal(text));
    }

    private static DomContent tooltip(String text) {
        return tag("title").withText(legal(text));
    }

    private static ContainerTag<?> box(double x, double y, double width, double height, String colour) {
        return at("rect", "x", x, "y", y)
                .attr("width", NumberText.decimal(width, 1))
                .attr("height", NumberText.decimal(height, 1))
                .attr("fill", colour);
    }

    private static ContainerTag<?> line(double x1, double y1, double x2, double y2, String colour) {
        return at("line", "x1", x1, "y1", y1)
                .attr("x2", NumberText.decimal(x2, 1))
                .attr("y2", NumberText.decimal(y2, 1))
                .attr("stroke", colour);
    }

    private static ContainerTag<?> at(String element, String xName, double x, String yName, double y) {
        return tag(element).attr(xName, NumberText.decimal(x, 1)).attr(yName, NumberText.decimal(y, 1));
    }

    /** XML has no way to write a control character. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cc}\\x{FFFE}\\x{FFFF}]", " ");
    }
}

package org.analogyindex.research.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.research.internal.report.EvaluationView.Section;

/** An evaluation's tables for a paper. They need the packages booktabs and adjustbox. */
public record LatexTables(EvaluationView view, String benchmark) {
    public String text() {
        Stream<Section> breakdowns =
                view.breakdowns().stream().filter(by -> by != Breakdown.EDIT).map(view::breakdownSection);
        return Stream.concat(view.scoreSections().stream(), breakdowns)
                .map(this::table)
                .collect(Collectors.joining("\n", "% In the preamble: \\usepackage{booktabs,adjustbox}\n\n", ""));
    }

    /** Text that LaTeX prints as it stands. Letters outside ASCII are left to the document's fonts. */
    static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            escaped.append(
                    switch (c) {
                        case '&', '%', '$', '#', '_', '{', '}' -> "\\" + c;
                        case '\\' -> "\\textbackslash{}";
                        case '~' -> "\\textasciitilde{}";
                        case '^' -> "\\textasciicircum{}";
                        case '<' -> "\\textless{}";
                        case '>' -> "\\textgreater{}";
                        case '|' -> "\\textbar{}";
                        case '`' -> "\\textasciigrave{}";
                        case '−' -> "$-$";
                        default -> Character.isISOControl(c) ? " " : String.valueOf(c);
                    });
        }
        // Two hyphens would become a dash. At the start of a row, [ and * would be read as part of the last \\.
        return escaped.toString().replaceAll("-(?=-)", "-{}").replaceFirst("^(?=[\\[*])", "{}");
    }

    private String table(Section section) {
        TextTable table = section.table();
        String columns =
                "l".repeat(table.textColumns()) + "r".repeat(table.header().size() - table.textColumns());
        List<String> lines = new ArrayList<>(List.of(
                "\\begin{table*}",
                "\\centering\\small",
                "\\begin{adjustbox}{max width=\\linewidth}",
                "\\begin{tabular}{" + columns + "}",
                "\\toprule",
                row(table.header()),
                "\\midrule"));
        table.rows().forEach(cells -> lines.add(row(cells)));
        lines.addAll(List.of(
                "\\bottomrule",
                "\\end{tabular}",
                "\\end{adjustbox}",
                "\\caption{" + escape(caption(section)) + "}",
                "\\end{table*}\n"));
        return String.join("\n", lines);
    }

    /** A table travels alone, so its caption says if only some of the questions were asked. */
    private String caption(Section section) {
        long available = view.result().coverage().available();
        int asked = view.result().coverage().asked();
        boolean intervals = section.table().rows().stream()
                .anyMatch(
                        row -> row.stream().skip(section.table().textColumns()).anyMatch(cell -> cell.endsWith("]")));
        return section.heading() + ", on " + benchmark + " ("
                + (asked < available ? NumberText.count(asked) + " of " : "")
                + NumberText.count(available, "question") + ")."
                + (intervals ? " Brackets hold 95% jackknife intervals." : "");
    }

    private static String row(List<String> cells) {
        return cells.stream().map(LatexTables::escape).collect(Collectors.joining(" & ", "", " \\\\"));
    }
}

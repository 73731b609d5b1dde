package org.analogyindex.cli.embedding;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.report.ReportTable;

/** Sets a report's table for a terminal. */
final class TextColumns {
    private TextColumns() {}

    /** The header and the rows, padded with spaces, without the last line's end. */
    static String aligned(ReportTable table) {
        List<List<String>> rows = new ArrayList<>(List.of(table.header()));
        table.rows().forEach(row -> rows.add(row.stream().map(Terminal::plain).toList()));
        int[] widths = new int[table.header().size()];
        for (List<String> row : rows) {
            for (int i = 0; i < widths.length; i++) {
                widths[i] = Math.max(widths[i], width(row.get(i)));
            }
        }
        return rows.stream().map(row -> line(row, widths, table.textColumns())).collect(Collectors.joining("\n"));
    }

    private static String line(List<String> row, int[] widths, int textColumns) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            String padding = " ".repeat(widths[i] - width(row.get(i)));
            line.append(i < textColumns ? row.get(i) + padding : padding + row.get(i))
                    .append("  ");
        }
        return line.toString().stripTrailing();
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }
}

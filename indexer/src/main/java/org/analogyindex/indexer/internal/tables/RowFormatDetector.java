package org.analogyindex.indexer.internal.tables;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.files.LineReader;

/**
 * Judges a file's row format from its first lines. Sentences hold commas, semicolons, quotes, braces and the odd tab, so a
 * file is plain lines unless most of those lines show a table's structure.
 */
public final class RowFormatDetector {
    private RowFormatDetector() {}

    /**
     * The row format of the lines.
     *
     * @param tableExpected whether the user's request only makes sense of a table, so that less evidence will do
     */
    public static RowFormat of(LineReader lines, boolean tableExpected) {
        String extension = FileNames.extension(lines.file());
        List<String> sample = new ArrayList<>();
        int objects = 0;
        int tabbed = 0;
        int numbered = 0;
        int barred = 0;
        boolean tabsExpected = tableExpected || isTableName(extension);
        for (String line : lines.head()) {
            String trimmed = line.strip();
            if (!trimmed.isEmpty()) {
                sample.add(line);
                objects += looksLikeObject(trimmed) ? 1 : 0;
                barred += line.contains("|||") ? 1 : 0;
                if ((tabsExpected ? line : trimmed).indexOf('\t') >= 0) {
                    tabbed++;
                    numbered += TatoebaRows.startsRow(line) ? 1 : 0;
                }
            }
        }
        int half = sample.size() / 2;
        if (!sample.isEmpty() && extension.contains("json") && isJsonDocument(sample.get(0))) {
            throw new BadInputException(
                    lines.file() + " is one JSON document; give JSON Lines, with one object a line");
        }
        if (objects > half || extension.contains("json")) {
            return RowFormat.JSON_LINES;
        }
        if (numbered > tabbed / 2 && numbered > sample.size() / 3) {
            return QuoteDetector.isFromSpreadsheet(lines, RowFormat.TATOEBA)
                    ? RowFormat.QUOTED_TABS
                    : RowFormat.TATOEBA;
        }
        if (tabbed > half && (tabbed > 1 || tabsExpected)) {
            return QuoteDetector.isFromSpreadsheet(lines, RowFormat.TABS) ? RowFormat.QUOTED_TABS : RowFormat.TABS;
        }
        if (barred > half) {
            return RowFormat.BARS;
        }
        RowFormat delimited = CsvDetector.choose(sample, tableExpected || extension.equals(".csv"));
        if (delimited != null) {
            return delimited;
        }
        return QuoteDetector.isFromSpreadsheet(lines, RowFormat.LINES) ? RowFormat.QUOTED_LINES : RowFormat.LINES;
    }

    /** Whether a file with this extension is a table even with one column, and so may have a header. */
    static boolean isTableName(String extension) {
        return extension.equals(".csv") || extension.equals(".tsv") || extension.equals(".tab");
    }

    private static boolean isJsonDocument(String firstLine) {
        String first = firstLine.strip();
        return first.equals("[") || first.equals("{") || first.startsWith("[{") || first.startsWith("[ {");
    }

    /** Whether the line is shaped like <code>{"key": ...}</code>. */
    private static boolean looksLikeObject(String line) {
        if (!line.startsWith("{") || !line.endsWith("}")) {
            return false;
        }
        String inside = line.substring(1).stripLeading();
        int keyEnd = inside.startsWith("\"") ? inside.indexOf('"', 1) : -1;
        return keyEnd > 0 && inside.substring(keyEnd + 1).stripLeading().startsWith(":");
    }
}

package org.analogyindex.indexer.internal.tables;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.files.LineReader;

/**
 * Tells a spreadsheet's quotes from a sentence's own, in files that need not have any. A spreadsheet leaves no quote
 * outside a quoted cell, and doubles each one inside.
 */
final class QuoteDetector {
    private QuoteDetector() {}

    /** Whether the first lines, which seem to have that row format without quoting, show a spreadsheet's. */
    static boolean isFromSpreadsheet(LineReader lines, RowFormat bare) {
        boolean table = bare != RowFormat.LINES;
        boolean opens = false;
        for (String line : lines.head()) {
            int quote = line.indexOf('"');
            opens |= quote == 0 || (table && quote > 0 && line.charAt(quote - 1) == '\t');
        }
        if (!opens) {
            return false;
        }
        String edge = table ? "[^\t\n]" : "[^\n]";
        Matcher cell = Pattern.compile("(?<!" + edge + ")\"((?:[^\"]++|\"\")*+)\"(?!" + edge + ")")
                .matcher(String.join("\n", lines.head()));
        List<String> quoted = cell.results().map(match -> match.group(1)).toList();
        String rest = cell.replaceAll("q");
        if (rest.contains("\"")) {
            return false;
        }
        if (quoted.stream().anyMatch(QuoteDetector::hasDoubledPairs)) {
            return true;
        }
        // Excel quotes just the cells that hold a comma, and saves "Unicode text" as UTF-16.
        boolean excel = !rest.contains(",") && quoted.stream().allMatch(text -> text.contains(","));
        boolean utf16 = lines.charset().name().startsWith("UTF-16");
        if (!table) {
            return FileNames.extension(lines.file()).equals(".csv") || (excel && utf16);
        }
        if (quoted.stream()
                .anyMatch(text -> text.contains("\\\n")
                        || text.contains("\\\t")
                        || (text.contains("\t") && text.contains("\n")))) {
            return false; // These are Tatoeba's escapes, or one row opens a speech and another closes it.
        }
        boolean even = rest.lines()
                        .filter(line -> !line.isBlank())
                        .map(line -> line.split("\t", -1).length)
                        .distinct()
                        .count()
                == 1;
        return (even && quoted.stream().anyMatch(text -> text.contains("\t") || text.contains("\n")))
                || quoted.stream().anyMatch(HeaderDetector::isColumnName)
                || rest.matches("[q\\d\\s.-]*")
                || (excel && (utf16 || bare == RowFormat.TABS));
    }

    /** Unquotes a cell such as {@code "Say ""hi""."}, which nobody writes by hand, and leaves any other as it is. */
    static String undoIfCertain(String cell) {
        if (cell.length() < 2 || !cell.startsWith("\"") || !cell.endsWith("\"")) {
            return cell;
        }
        String inside = cell.substring(1, cell.length() - 1);
        return hasDoubledPairs(inside) && !inside.replace("\"\"", "").contains("\"")
                ? inside.replace("\"\"", "\"")
                : cell;
    }

    /** An odd number of doubled quotes may be two speeches run together: {@code "Hi.""Bye."}. */
    private static boolean hasDoubledPairs(String inside) {
        long quotes = inside.chars().filter(c -> c == '"').count();
        return quotes > 0 && quotes % 4 == 0;
    }
}

package org.analogyindex.indexer.corpus;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a spreadsheet's quotes from a sentence's own, in files that need not have any. A spreadsheet leaves no quote
 * outside a quoted cell, and doubles each one inside.
 */
final class Quoting {
    private Quoting() {}

    /** Whether the first lines show a spreadsheet's quoting, in a tab-separated table or in a single column. */
    static boolean isFromSpreadsheet(Lines lines, boolean table) {
        boolean opens = false;
        for (String line : lines.head()) {
            int quote = line.indexOf('"');
            opens |= quote == 0 || (table && quote > 0 && line.charAt(quote - 1) == '\t');
        }
        if (!opens) {
            return false;
        }
        String text = String.join("\n", lines.head());
        String edge = table ? "[^\t\n]" : "[^\n]";
        Matcher cell = Pattern.compile("(?<!" + edge + ")\"((?:[^\"]++|\"\")*+)\"(?!" + edge + ")")
                .matcher(text);
        boolean certain = !table && FileNames.extension(lines.file()).equals(".csv");
        boolean eachHasComma = true;
        StringBuilder outside = new StringBuilder();
        while (cell.find()) {
            String inside = cell.group(1);
            certain |= hasDoubledPairs(inside) || (table && (inside.contains("\n") || Headers.isColumnName(inside)));
            eachHasComma &= inside.contains(",");
            cell.appendReplacement(outside, "");
        }
        String rest = cell.appendTail(outside).toString();
        // Excel quotes just the cells that hold a comma, and saves "Unicode text" as UTF-16.
        boolean excel = eachHasComma
                && !rest.contains(",")
                && (table || lines.charset().name().startsWith("UTF-16"));
        boolean allQuoted = table && rest.chars().noneMatch(Character::isLetter);
        return !rest.contains("\"") && (certain || excel || allQuoted);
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

package org.analogyindex.indexer.internal.tables;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells CSV from prose. A delimiter is <em>tight</em>: it gives each row the same number of cells, and no space follows
 * it. A sentence's comma is followed by a space, or stands inside a number or between ideographs.
 */
final class CsvDetector {
    /** With no header, ids or extension to go by, a table needs this many rows, and nine in ten of them must fit. */
    private static final int UNLABELLED_ROWS = 8;

    private CsvDetector() {}

    /** The CSV row format of these non-blank lines, or null if they are not CSV. */
    static @Nullable RowFormat choose(List<String> sample, boolean expected) {
        int commas = evidence(sample, ',', expected);
        int semicolons = evidence(sample, ';', expected);
        if (commas == 0 && semicolons == 0) {
            return null;
        }
        return semicolons >= commas ? RowFormat.SEMICOLONS : RowFormat.COMMAS;
    }

    /** Zero if the delimiter does not make a table, and otherwise more for a better fit. */
    private static int evidence(List<String> sample, char delimiter, boolean expected) {
        int tightLines = 0;
        for (String line : sample) {
            tightLines += hasTight(line, delimiter) ? 1 : 0;
        }
        if (!expected && tightLines <= sample.size() / 2) {
            return 0; // Ordinary text ends here, with no parser loaded.
        }
        List<TableRow> rows = CsvRows.sample(sample, delimiter);
        int width = InputTable.commonest(
                rows.stream().map(row -> row.cells().size()).toList());
        List<TableRow> fitting = rows.stream()
                .filter(row -> width > 1 && row.cells().size() == width)
                .toList();
        int tight =
                (int) fitting.stream().filter(row -> isTight(row, delimiter)).count();
        boolean headed = rows.stream()
                .filter(row -> row.cells().size() > 1)
                .limit(HeaderDetector.TITLE_ROWS)
                .anyMatch(row -> (expected || isTight(row, delimiter)) && HeaderDetector.namesColumns(row));
        long numbered = fitting.stream()
                .filter(row -> InputColumn.isNumber(row.cell(0)))
                .count();
        int half = rows.size() / 2;
        boolean table = expected
                ? headed || tight > half || numbered > half
                : (tight > Math.max(half, 1) && (headed || numbered > half))
                        || (tight >= UNLABELLED_ROWS && tight * 10L >= rows.size() * 9L);
        return table ? 1 + tight + fitting.size() + (headed ? rows.size() : 0) : 0;
    }

    private static boolean hasTight(String line, char delimiter) {
        for (int at = line.indexOf(delimiter); at >= 0; at = line.indexOf(delimiter, at + 1)) {
            if (at + 1 == line.length() || line.charAt(at + 1) != ' ') {
                return true;
            }
        }
        return false;
    }

    private static boolean isTight(TableRow row, char delimiter) {
        for (int i = 1; i < row.cells().size(); i++) {
            String left = row.cell(i - 1);
            String right = row.cell(i);
            if (!left.isEmpty()
                    && !right.isEmpty()
                    && isPunctuation(left.charAt(left.length() - 1), delimiter, right)) {
                return false;
            }
        }
        // Verse and lists end their lines with a comma or a semicolon.
        return row.filled() > 1 || row.cell(0).isBlank();
    }

    private static boolean isPunctuation(char before, char delimiter, String rest) {
        char after = rest.charAt(0);
        return Character.isSpaceChar(after)
                || after == '”'
                || (delimiter == ','
                        && Character.isDigit(before)
                        && Character.isDigit(after)
                        && rest.indexOf(' ') > 0
                        && InputColumn.kindOfCell(rest) == InputColumn.Kind.TEXT)
                || (isUnspaced(before) && isUnspaced(after));
    }

    /** Whether the character is Han or kana, which put no space after a comma. */
    private static boolean isUnspaced(char c) {
        return Character.isIdeographic(c) || (c >= 'ぁ' && c <= 'ヿ');
    }
}

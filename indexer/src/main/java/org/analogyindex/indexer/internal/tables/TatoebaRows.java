package org.analogyindex.indexer.internal.tables;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.indexer.internal.files.LineReader;
import org.jspecify.annotations.Nullable;

/**
 * Rows of Tatoeba's exports: id, language, text and perhaps more, with tabs between and no quoting. A backslash escapes
 * a line break, a tab or a backslash. Any other backslash is text, as in {@code \N}, which marks a missing value.
 */
final class TatoebaRows implements RowSource {
    private final LineReader lines;
    private @Nullable String readAhead;

    TatoebaRows(LineReader lines) {
        this.lines = lines;
    }

    /** Whether the line starts with a number and a language, each followed by a tab. */
    static boolean startsRow(String line) {
        int first = line.indexOf('\t');
        int second = line.indexOf('\t', first + 1);
        if (first < 0 || second < 0 || !InputColumn.isNumber(line.substring(0, first))) {
            return false;
        }
        String language = line.substring(first + 1, second);
        return language.equals(Languages.UNKNOWN) || (language.length() == 3 && Languages.isCode(language));
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        String line = readAhead != null ? readAhead : lines.next();
        readAhead = null;
        if (line == null) {
            return null;
        }
        long first = lines.number();
        if (line.indexOf('\\') < 0) {
            return new TableRow(first, Arrays.asList(line.split("\t", -1)));
        }
        StringBuilder row = new StringBuilder(line);
        while (endsInEscape(line) && (line = lines.next()) != null) {
            if (startsRow(line)) { // Newer exports escape nothing, so the backslash was the text's own.
                readAhead = line;
                break;
            }
            if (row.append('\n').append(line).length() > LineReader.LIMIT) {
                throw lines.tooLong(first, "remove the backslashes that join its lines");
            }
        }
        return new TableRow(first, unescape(row));
    }

    private static boolean endsInEscape(String line) {
        int start = line.length();
        while (start > 0 && line.charAt(start - 1) == '\\') {
            start--;
        }
        return (line.length() - start) % 2 == 1;
    }

    private static List<String> unescape(CharSequence row) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        for (int i = 0; i < row.length(); i++) {
            char c = row.charAt(i);
            if (c == '\\' && i + 1 < row.length() && "\\\t\n".indexOf(row.charAt(i + 1)) >= 0) {
                cell.append(row.charAt(++i));
            } else if (c == '\t') {
                cells.add(cell.toString());
                cell.setLength(0);
            } else {
                cell.append(c);
            }
        }
        cells.add(cell.toString());
        return cells;
    }
}

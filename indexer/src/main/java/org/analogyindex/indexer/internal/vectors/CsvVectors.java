package org.analogyindex.indexer.internal.vectors;

import com.fasterxml.jackson.core.io.NumberInput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.analogyindex.indexer.internal.tables.CsvRows;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * Reads CSV with a key and then numbers, as pandas, R and spreadsheets write it. There may be a header and a column of
 * row numbers, and the numbers may share one cell, as in {@code "[0.5, 0.25]"}. With semicolons between the cells, a
 * comma is a decimal point.
 */
record CsvVectors(LineReader lines, boolean semicolons) {
    private static final int SAMPLED_ROWS = 50;
    private static final int ROW_END_LENGTH = 100;
    private static final Pattern ROW_END =
            Pattern.compile("(?i)(;) ?\"?[-+.,\\de]+\"?;* *$|(,) ?\"?([-+.\\de]+|nan)\"?,* *$|\\d\\.? *]\"? *$");

    /** Whether many of the first lines end as rows of such a file do. Titles and empty rows may be among them. */
    static boolean fits(LineReader lines) {
        int ends = rowEnds(lines).size();
        return (ends > 0 && 3 * ends >= filledLines(lines).size()) || hasTabbedHeader(lines);
    }

    static void read(LineReader lines, RowSink sink) throws IOException {
        List<String> ends = rowEnds(lines);
        boolean semicolons =
                2 * ends.stream().filter(end -> end.startsWith(";")).count() > ends.size();
        new CsvVectors(lines, semicolons)
                .readRows(new CsvRows(lines, hasTabbedHeader(lines) ? '\t' : semicolons ? ';' : ','), sink);
    }

    /** With tabs and no header, the file is in word2vec's text format already. */
    private static boolean hasTabbedHeader(LineReader lines) {
        String first = filledLines(lines).stream().findFirst().orElse("").strip();
        String last = first.substring(first.lastIndexOf('\t') + 1);
        return first.contains("\t") && last.matches("\\p{Alpha}\\w*");
    }

    private static List<String> filledLines(LineReader lines) {
        return lines.head().stream()
                .filter(line -> !line.isBlank())
                .limit(SAMPLED_ROWS)
                .toList();
    }

    private static List<String> rowEnds(LineReader lines) {
        return filledLines(lines).stream()
                .map(line -> ROW_END.matcher(line.substring(Math.max(0, line.length() - ROW_END_LENGTH))))
                .filter(Matcher::find)
                .map(Matcher::group)
                .toList();
    }

    private void readRows(RowSource rows, RowSink sink) throws IOException {
        List<TableRow> sample = new ArrayList<>();
        for (TableRow row;
                lines.number() < lines.head().size() && sample.size() < SAMPLED_ROWS && (row = next(rows)) != null; ) {
            sample.add(row);
        }
        // Titles end in no number, and nor does a header, unless it numbers the dimensions.
        List<TableRow> body = sample.stream()
                .dropWhile(row -> numbersAtEnd(row) == 0 || numbersItsColumns(row))
                .toList();
        if (body.isEmpty()) {
            return;
        }
        TableRow header = body.size() < sample.size() ? sample.get(sample.size() - body.size() - 1) : null;
        // In a column of keys some are words, and in a column of numbers a fault is rare.
        int[] starts = body.stream()
                .mapToInt(row -> row.width() - numbersAtEnd(row))
                .sorted()
                .toArray();
        int key = starts[starts.length / 2] - 1;
        int first = key < 0 && holdsRowNumbers(header, body) ? 1 : key + 1;
        for (TableRow row : body) {
            accept(row, key, first, sink);
        }
        for (TableRow row; (row = next(rows)) != null; ) {
            accept(row, key, first, sink);
        }
    }

    /** The next row that is not blank, with a cell for each number of a bracketed list at its end. */
    private static @Nullable TableRow next(RowSource rows) throws IOException {
        TableRow row = rows.next();
        while (row != null && row.isBlank()) {
            row = rows.next();
        }
        if (row == null) {
            return null;
        }
        String last = row.cell(row.width() - 1).strip();
        if (!last.startsWith("[") || !last.endsWith("]")) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.cells().subList(0, row.width() - 1));
        cells.addAll(Arrays.asList(last.substring(1, last.length() - 1).strip().split("[,\\s]+", -1)));
        return new TableRow(row.line(), cells, null);
    }

    private void accept(TableRow row, int key, int first, RowSink sink) {
        double[] values = new double[Math.max(0, row.width() - first)];
        for (int i = 0; i < values.length; i++) {
            try {
                values[i] = NumberInput.parseDouble(number(row, first + i), true);
            } catch (NumberFormatException e) {
                throw lines.fault(
                        row.line(),
                        "should have a number in column " + (first + i + 1) + ", but has "
                                + MessageExcerpts.quote(row.cell(first + i)));
            }
        }
        sink.accept(key < 0 ? null : row.cell(key).strip(), values, "line " + row.line());
    }

    private String number(TableRow row, int column) {
        String cell = row.cell(column).strip();
        return semicolons ? cell.replace(',', '.') : cell;
    }

    private int numbersAtEnd(TableRow row) {
        int start = row.width();
        while (start > 0 && Word2vecText.NUMBER.matcher(number(row, start - 1)).matches()) {
            start--;
        }
        return row.width() - start;
    }

    /** Whether the row ends in 0, 1, 2 and so on, or in 1, 2, 3, after a column's name or nothing. */
    private boolean numbersItsColumns(TableRow row) {
        int first = row.width() - numbersAtEnd(row);
        return countsUp(row.cells().subList(first, row.width()))
                && (first == 0
                        || row.cell(first - 1).strip().matches("(?i)|[\\w ]*(text|sentence|word|key|id|token)s?"));
    }

    /** A header says so by a blank or a name above the first column. With none, the numbers must count up. */
    private boolean holdsRowNumbers(@Nullable TableRow header, List<TableRow> body) {
        return header == null
                ? countsUp(body.stream().map(row -> row.cell(0)).toList())
                : header.cell(0).strip().matches("(?i)|id|index|row|key|unnamed: 0");
    }

    private static boolean countsUp(List<String> cells) {
        int from = !cells.isEmpty() && cells.get(0).strip().equals("1") ? 1 : 0;
        return cells.size() > 1
                && IntStream.range(0, cells.size())
                        .allMatch(i -> cells.get(i).strip().equals(Integer.toString(from + i)));
    }
}

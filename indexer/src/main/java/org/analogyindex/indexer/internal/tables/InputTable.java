package org.analogyindex.indexer.internal.tables;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.indexer.internal.files.LineReader;
import org.jspecify.annotations.Nullable;

/** Rows under an optional title and header, with the columns that the first of them show. */
public final class InputTable {
    private static final int COLUMN_LIMIT = 10_000;
    /** The most characters that are read ahead. */
    private static final int SAMPLE_SIZE = 2 * LineReader.LIMIT;

    private final RowSource rows;
    private final Queue<TableRow> readAhead = new ArrayDeque<>();
    private final @Nullable TableRow header;
    private final long firstBodyLine;
    private final List<InputColumn> columns;

    /** Reads the rows of the first lines. {@code isHeader} judges a row, given the rows under it. */
    public InputTable(LineReader lines, RowFormat format, BiPredicate<TableRow, List<TableRow>> isHeader)
            throws IOException {
        this(
                lines.file(),
                format.rows(lines),
                () -> lines.number() < lines.head().size(),
                isHeader);
    }

    /** Reads the first rows of a format that is not split into lines. */
    public InputTable(String file, RowSource rows, BiPredicate<TableRow, List<TableRow>> isHeader) throws IOException {
        this(file, rows, () -> true, isHeader);
    }

    private InputTable(
            String file, RowSource rows, BooleanSupplier inHead, BiPredicate<TableRow, List<TableRow>> isHeader)
            throws IOException {
        this.rows = rows;
        long size = 0;
        int filled = 0;
        for (TableRow row;
                filled < LineReader.HEAD_LINES
                        && size < SAMPLE_SIZE
                        && inHead.getAsBoolean()
                        && (row = rows.next()) != null; ) {
            if (row.cells().size() > COLUMN_LIMIT) {
                throw new BadInputException(file + ": line " + row.line()
                        + " is past the limit of 10,000 columns; keep only the columns that are needed");
            }
            readAhead.add(row);
            filled += row.width() == 0 ? 0 : 1;
            size += 1 + length(row.cells());
            for (List<String> items : row.lists().values()) {
                size += length(items);
            }
        }
        List<TableRow> sample =
                readAhead.stream().filter(row -> row.width() > 0).toList();
        List<String> keys = rows.keys();
        boolean keyed = keys != null;
        int headerAt = keyed ? -1 : HeaderDetector.findHeader(sample, isHeader);
        header = headerAt < 0 ? null : sample.get(headerAt);
        List<TableRow> body =
                sample.subList(keyed || headerAt >= 0 ? headerAt + 1 : HeaderDetector.titles(sample), sample.size());
        firstBodyLine = header != null
                ? header.line() + 1
                : keyed || body.isEmpty() ? 0 : body.get(0).line();
        TableRow names = header != null ? header : new TableRow(0, keys != null ? keys : List.of());
        int width = Math.max(1, keyed || header != null ? names.cells().size() : usualWidth(body));
        List<TableRow> fitting =
                body.stream().filter(row -> row.width() <= width).toList();
        columns = IntStream.range(0, width)
                .mapToObj(i -> InputColumn.of(i, names.cell(i), fitting))
                .toList();
    }

    public List<InputColumn> columns() {
        return columns;
    }

    /** The header row, if there is one. */
    public @Nullable TableRow header() {
        return header;
    }

    /** The reader of the rows, for what it knows of its format. */
    public RowSource source() {
        return rows;
    }

    /** The next row of the file, or null after the last. Titles, headers and blank rows are among them. */
    public @Nullable TableRow next() throws IOException {
        return readAhead.isEmpty() ? rows.next() : readAhead.remove();
    }

    /** Whether the row is a title or the header, which comes again where files were joined. */
    public boolean isHeading(TableRow row) {
        return row.line() < firstBodyLine
                || (header != null && columns.size() > 1 && row.cells().equals(header.cells()));
    }

    /** The value that occurs most often, the larger on a tie; 0 if there is none. */
    public static int commonest(List<Integer> values) {
        Map<Integer, Integer> counts = new TreeMap<>();
        values.forEach(value -> counts.merge(value, 1, Integer::sum));
        return counts.entrySet().stream()
                .reduce((best, next) -> next.getValue() >= best.getValue() ? next : best)
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    private static long length(List<String> texts) {
        return texts.stream().mapToLong(text -> text.length() + 1L).sum();
    }

    /** The width of most rows, or a greater one that a tenth of them share, where a last column is optional. */
    private static int usualWidth(List<TableRow> body) {
        List<Integer> widths = body.stream().map(TableRow::width).sorted().toList();
        int shared = Math.max(2, widths.size() / 10);
        return Math.max(commonest(widths), widths.size() < shared ? 0 : widths.get(widths.size() - shared));
    }
}

package org.analogyindex.searcher.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes CSV. A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
final class CsvWriter<T> extends TableWriter<T> {
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?(E-?\\d+)?");

    private static final int BUFFERED_CHARACTERS = 1 << 15;

    private final OutputStream out;
    /** The printer appends many short pieces, and a Writer would take a lock for each. */
    private final StringBuilder rows = new StringBuilder();

    private final CSVPrinter printer = new CSVPrinter(rows, CSVFormat.RFC4180);

    CsvWriter(Table<T> table, OutputStream out) throws IOException {
        super(table);
        this.out = out;
        print(table.header(), "truncated");
    }

    @Override
    void writeMarked(T result, Set<Truncation> reasons) throws IOException {
        for (List<String> row : table.rows().apply(result)) {
            print(row, Truncation.label(reasons));
        }
    }

    @Override
    public void finish() throws IOException {
        drain();
        out.flush();
    }

    private void drain() throws IOException {
        out.write(rows.toString().getBytes(UTF_8));
        rows.setLength(0);
    }

    private void print(List<String> row, String mark) throws IOException {
        for (String cell : row) {
            printer.print(isFormula(cell) ? "'" + cell : cell);
        }
        if (!table.truncations().isEmpty()) {
            printer.print(mark);
        }
        printer.println();
        if (rows.length() >= BUFFERED_CHARACTERS) {
            drain();
        }
    }

    private static boolean isFormula(String cell) {
        String visible = cell.stripLeading();
        return !visible.isEmpty()
                && ("=+-@＝＋－＠".indexOf(visible.charAt(0)) >= 0 || cell.charAt(0) == '\t' || cell.charAt(0) == '\r')
                && !NEGATIVE_NUMBER.matcher(cell).matches();
    }
}

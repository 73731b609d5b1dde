package org.analogyindex.searcher.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Truncation;
import org.apache.commons.csv.CSVFormat;

/** Writes CSV. A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
public final class CsvWriter<T> extends TableWriter<T> {
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?(E-?\\d+)?");

    private final CellOutput out;

    public CsvWriter(Table<T> table, OutputStream stream) throws IOException {
        super(table);
        out = new CellOutput(stream, table.header().size() + 1, CsvWriter::encode);
        print(table.header(), "truncated");
    }

    @Override
    void writeMarked(T result, Set<Truncation> reasons) throws IOException {
        String mark = Truncation.label(reasons);
        for (List<String> row : table.rows().apply(result)) {
            print(row, mark);
        }
    }

    @Override
    public void finish() throws IOException {
        out.flush();
    }

    private void print(List<String> row, String mark) throws IOException {
        for (int column = 0; column < row.size(); column++) {
            out.cell(column, row.get(column));
        }
        if (!table.truncations().isEmpty()) {
            out.cell(row.size(), mark);
        }
        out.separator('\r');
        out.separator('\n');
    }

    /** A cell, quoted if need be, with the comma that comes before it. */
    private static byte[] encode(int column, String cell) throws IOException {
        StringBuilder printed = new StringBuilder(cell.length() + 3);
        CSVFormat.RFC4180.print(isFormula(cell) ? "'" + cell : cell, printed, column == 0);
        return printed.toString().getBytes(UTF_8);
    }

    private static boolean isFormula(String cell) {
        String visible = cell.stripLeading();
        return !visible.isEmpty()
                && ("=+-@＝＋－＠".indexOf(visible.charAt(0)) >= 0 || cell.charAt(0) == '\t' || cell.charAt(0) == '\r')
                && !NEGATIVE_NUMBER.matcher(cell).matches();
    }
}

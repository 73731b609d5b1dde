package org.analogyindex.searcher.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes CSV. A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
final class CsvWriter<T> extends TableWriter<T> {
    private static final Pattern NEGATIVE_NUMBER = Pattern.compile("-\\d+(\\.\\d+)?(E-?\\d+)?");

    private final CSVPrinter printer;

    CsvWriter(Table<T> table, OutputStream out) throws IOException {
        super(table);
        printer = new CSVPrinter(new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16), CSVFormat.RFC4180);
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
        printer.flush();
    }

    private void print(List<String> row, String mark) throws IOException {
        for (String cell : row) {
            printer.print(isFormula(cell) ? "'" + cell : cell);
        }
        if (!table.truncations().isEmpty()) {
            printer.print(mark);
        }
        printer.println();
    }

    private static boolean isFormula(String cell) {
        String visible = cell.stripLeading();
        return !visible.isEmpty()
                && ("=+-@＝＋－＠".indexOf(visible.charAt(0)) >= 0 || cell.charAt(0) == '\t' || cell.charAt(0) == '\r')
                && !NEGATIVE_NUMBER.matcher(cell).matches();
    }
}

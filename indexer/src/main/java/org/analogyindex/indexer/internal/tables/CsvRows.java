package org.analogyindex.indexer.internal.tables;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.indexer.internal.files.LineReader;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Rows with RFC 4180 quoting. A broken quote stops the reading, since it hides where the later rows start. */
public final class CsvRows implements RowSource {
    private final LineReader lines;
    private final Iterator<CSVRecord> records;
    private long firstLine;
    private int rowLength;

    public CsvRows(LineReader lines, char delimiter) throws IOException {
        this.lines = lines;
        this.records = format(delimiter).parse(new LineFeeder()).iterator();
    }

    /** The rows of these lines. From a broken quote on, each line stands as a row of one cell. */
    public static List<TableRow> sample(List<String> lines, char delimiter) {
        List<TableRow> rows = new ArrayList<>();
        int done = 0;
        try (CSVParser parser = format(delimiter).parse(new StringReader(String.join("\n", lines) + "\n"))) {
            for (CSVRecord record : parser) {
                rows.add(new TableRow(done + 1, record.toList()));
                done = (int) parser.getCurrentLineNumber();
            }
        } catch (IOException | UncheckedIOException brokenQuote) {
            for (; done < lines.size(); done++) {
                rows.add(new TableRow(done + 1, List.of(lines.get(done))));
            }
        }
        return rows.stream().filter(row -> !row.isBlank()).toList();
    }

    private static CSVFormat format(char delimiter) {
        return CSVFormat.RFC4180.builder().setDelimiter(delimiter).get();
    }

    @Override
    public @Nullable TableRow next() throws IOException {
        firstLine = lines.number() + 1;
        rowLength = 0;
        try {
            return records.hasNext()
                    ? new TableRow(firstLine, List.of(records.next().values()))
                    : null;
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw new BadInputException(
                        lines.fault(firstLine, "has a quoted cell that is not closed at its end")
                                .problem(),
                        Hint.of(
                                "double each quote inside a quoted cell, or read whole lines with %s 0",
                                Hint.option("column")));
            }
            throw Objects.requireNonNull(e.getCause());
        }
    }

    /** Hands the parser one line at a time, so that it never reads past the row that it is on. */
    private final class LineFeeder extends Reader {
        private String line = "";
        private int position;

        @Override
        public int read(char[] target, int offset, int length) throws IOException {
            if (position == line.length()) {
                String next = lines.next();
                if (next == null) {
                    return -1;
                }
                if (rowLength + next.length() > LineReader.LIMIT) {
                    throw lines.tooLong(firstLine, "close its quote");
                }
                line = next + "\n";
                rowLength += line.length();
                position = 0;
            }
            int count = Math.min(length, line.length() - position);
            line.getChars(position, position + count, target, offset);
            position += count;
            return count;
        }

        @Override
        public void close() {}
    }
}

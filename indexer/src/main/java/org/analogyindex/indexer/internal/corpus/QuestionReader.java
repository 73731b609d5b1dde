package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.indexer.internal.corpus.InputColumn.Kind;

/**
 * Streams the rows of a question file: TSV, CSV, JSON Lines, or gensim's four words a line under {@code : section}
 * lines. It may be packed or encoded in any way that a corpus may.
 */
public final class QuestionReader {
    /**
     * One question.
     *
     * @param line the line on which it starts, counting from 1
     * @param cells as many cells as were asked for, none of them blank
     */
    public record Row(long line, List<String> cells) {}

    private static final Pattern TERM_NAME =
            Pattern.compile("id|[a-d]|[ab](\\*|_?star|')|(sentence|word|text|term)[ _]?[a-d1-4]|expected|answer|gold");

    private QuestionReader() {}

    /**
     * Reads the first {@code columns} cells of each row of a file, or of standard input for "-". Blank rows, a header, a
     * leading column of ids and any further columns are passed over.
     *
     * @return what the user should be told: which rows were taken for headings, and which columns were read if they
     *     were not the first
     * @throws BadInputException at the first bad row, which it names by its line
     */
    public static List<String> read(String file, int columns, Charset encoding, Consumer<Row> sink) {
        return Unpacker.open(file, (name, text) -> read(new LineReader(name, text, encoding), columns, sink));
    }

    private static List<String> read(LineReader lines, int columns, Consumer<Row> sink) throws IOException {
        RowFormat format = format(lines, columns);
        boolean bare = format == RowFormat.WORDS || format.isBareText(lines.file());
        InputTable table = new InputTable(lines, format, (row, body) -> !bare && isHeader(row, body, columns));
        List<Integer> places = places(table.columns(), columns);
        List<String> headings = new ArrayList<>();
        for (TableRow row; (row = table.next()) != null; ) {
            if (row.isBlank() || (columns > 1 && isSection(row, format))) {
                continue;
            }
            if (!bare && table.isHeading(row)) {
                headings.add(Long.toString(row.line()));
                continue;
            }
            if (row.problem() != null) {
                throw lines.fault(row.line(), row.problem());
            }
            if (format == RowFormat.WORDS && row.width() != 4) {
                throw lines.fault(
                        row.line(), "has " + MessageExcerpts.count(row.width(), "word") + " where a question has 4");
            }
            if ((format == RowFormat.COMMAS || format == RowFormat.SEMICOLONS)
                    && row.width() > table.columns().size()) {
                throw lines.fault(
                        row.line(), "has more cells than the other rows; quote each cell that holds a separator");
            }
            sink.accept(question(lines, row, places));
        }
        return notes(lines.file(), headings, places);
    }

    private static List<String> notes(String file, List<String> headings, List<Integer> places) {
        List<String> notes = new ArrayList<>();
        if (!headings.isEmpty()) {
            notes.add(file + ": passed over " + numbered("line", headings) + " as a header or title");
        }
        if (IntStream.range(0, places.size()).anyMatch(i -> places.get(i) != i)) {
            List<String> numbers =
                    places.stream().map(i -> Integer.toString(i + 1)).toList();
            notes.add(file + ": read " + numbered("column", numbers));
        }
        return notes;
    }

    private static String numbered(String noun, List<String> numbers) {
        return noun + (numbers.size() == 1 ? " " : "s ") + MessageExcerpts.list(numbers);
    }

    private static Row question(LineReader lines, TableRow row, List<Integer> places) {
        int needed = Collections.max(places) + 1;
        if (row.cells().size() < needed) {
            throw lines.fault(
                    row.line(),
                    "has " + MessageExcerpts.count(row.cells().size(), "column") + " where a question needs " + needed
                            + "; separate them with tabs");
        }
        for (int i : places) {
            if (Limits.isTooLong(row.cell(i))) {
                throw lines.fault(row.line(), "has more than the limit of 4,096 characters in column " + (i + 1));
            }
            if (Normalization.normalize(row.cell(i), true).isEmpty()) {
                throw lines.fault(row.line(), "has nothing in column " + (i + 1));
            }
        }
        return new Row(row.line(), places.stream().map(row::cell).toList());
    }

    private static RowFormat format(LineReader lines, int columns) {
        RowFormat format = RowFormatDetector.of(lines, columns > 1);
        if (columns == 1 || (format != RowFormat.LINES && format != RowFormat.QUOTED_LINES)) {
            return format;
        }
        List<String> sample =
                lines.head().stream().filter(line -> !line.isBlank()).toList();
        if (sample.stream().anyMatch(line -> line.strip().contains("\t"))) {
            return RowFormat.TABS;
        }
        boolean sections = sample.stream().anyMatch(line -> line.startsWith(": "));
        boolean fourWords =
                columns == 4 && InputColumn.most(sample, line -> line.strip().split("\\s+", -1).length == 4);
        return sections || fourWords ? RowFormat.WORDS : RowFormat.TABS;
    }

    private static boolean isSection(TableRow row, RowFormat format) {
        return format == RowFormat.WORDS
                ? row.cell(0).equals(":")
                : row.width() == 1 && row.cell(0).startsWith(": ");
    }

    /** Dropping a question is worse than asking a header, so only the usual names count, above longer questions. */
    private static boolean isHeader(TableRow row, List<TableRow> body, int columns) {
        List<String> names = row.cells().stream()
                .map(cell -> cell.strip().toLowerCase(Locale.ROOT))
                .filter(cell -> !cell.isEmpty())
                .limit(columns)
                .toList();
        return names.size() == columns
                && names.stream()
                        .allMatch(name -> TERM_NAME.matcher(name).matches()
                                || (columns == 1 && HeaderDetector.isColumnName(name)))
                && body.stream().anyMatch(below -> below.cells().stream().anyMatch(cell -> cell.length() > 2));
    }

    /** Where the question's cells stand: under A, B, C and D if the header has those, or else first. */
    private static List<Integer> places(List<InputColumn> all, int columns) {
        List<String> names = all.stream()
                .map(column -> column.name().toLowerCase(Locale.ROOT))
                .toList();
        List<Integer> named =
                Stream.of("a", "b", "c", "d").limit(columns).map(names::indexOf).toList();
        int first = firstColumn(all, columns);
        return named.size() == columns && !named.contains(-1)
                ? named
                : IntStream.range(first, first + columns).boxed().toList();
    }

    /** Passes over leading columns that are empty or hold ids, where a whole question of text follows them. */
    private static int firstColumn(List<InputColumn> all, int columns) {
        int first = 0;
        while (first < all.size()
                && (all.get(first).kind() == Kind.EMPTY
                        || all.get(first).kind() == Kind.ID
                        || (columns == 1 && first > 0 && all.get(first).kind() == Kind.LANGUAGE))) {
            first++;
        }
        return first + columns <= all.size() ? first : 0;
    }
}

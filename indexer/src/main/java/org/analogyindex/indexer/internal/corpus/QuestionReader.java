package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.MessageExcerpts;
import org.analogyindex.indexer.internal.files.Unpacker;
import org.analogyindex.indexer.internal.tables.HeaderDetector;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.InputColumn.Kind;
import org.analogyindex.indexer.internal.tables.InputTable;
import org.analogyindex.indexer.internal.tables.RowFormat;
import org.analogyindex.indexer.internal.tables.RowFormatDetector;
import org.analogyindex.indexer.internal.tables.TableRow;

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
     * @param section the name of the section above it or in its column {@code group}, or else an empty text
     */
    public record Row(long line, List<String> cells, String section) {}

    /** In place of a number of columns: four, or two if the file has only those. */
    private static final int FOUR_OR_TWO = -1;

    /** In place of a number of columns: a lemma and its tags, wherever they stand. */
    public static final int LEMMA_AND_TAGS = -2;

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

    /** The same for a file of questions, or of pairs. All its rows have four cells, or all have two. */
    static List<String> readQuestionsOrPairs(String file, Charset encoding, Consumer<Row> sink) {
        return read(file, FOUR_OR_TWO, encoding, sink);
    }

    private static List<String> read(LineReader lines, int asked, Consumer<Row> sink) throws IOException {
        RowFormat format = format(lines, asked);
        boolean bare = format == RowFormat.WORDS || format.isBareText(lines.file());
        InputTable table = new InputTable(
                lines,
                format,
                (row, body) -> asked == LEMMA_AND_TAGS
                        ? InflectionTable.headsQuestions(row)
                        : !bare
                                && HeaderDetector.headsQuestions(
                                        row, body, asked == FOUR_OR_TWO ? (row.filled() < 4 ? 2 : 4) : asked));
        List<String> names = table.columns().stream()
                .map(column -> column.name().strip().toLowerCase(Locale.ROOT))
                .toList();
        int groupColumn = HeaderDetector.GROUP_NAMES.stream()
                .mapToInt(names::indexOf)
                .filter(place -> place >= 0)
                .findFirst()
                .orElse(-1);
        List<Integer> places = asked == FOUR_OR_TWO
                ? questionOrPair(table.columns(), names, groupColumn)
                : asked == LEMMA_AND_TAGS ? InflectionTable.lemmaAndTags(table) : places(table.columns(), names, asked);
        int columns = places.size();
        int words = asked == FOUR_OR_TWO ? columns : 4;
        // Without a header or ids, a lone first cell may be a question that lacks its tabs, which must not be dropped.
        boolean hasHeadings =
                !bare && (table.header() != null || table.columns().get(0).kind() == Kind.ID);
        List<String> headings = new ArrayList<>();
        List<String> unanswered = new ArrayList<>();
        String section = "";
        for (TableRow row; (row = table.next()) != null; ) {
            if (row.isBlank()) {
                continue;
            }
            if (columns > 1 && isSection(row, format)) {
                section =
                        Normalization.singleSpaced(String.join(" ", row.cells()).substring(1));
                continue;
            }
            if (hasHeadings && table.isHeading(row)) {
                headings.add(Long.toString(row.line()));
                continue;
            }
            if (columns == 4 && isUnanswered(row)) {
                unanswered.add(Long.toString(row.line()));
                continue;
            }
            if (row.problem() != null) {
                throw lines.fault(row.line(), row.problem());
            }
            if (format == RowFormat.WORDS && row.width() != words) {
                throw lines.fault(
                        row.line(),
                        "has " + NumberText.count(row.width(), "word") + " where a "
                                + (words == 2 ? "pair" : "question") + " has " + words);
            }
            if ((format == RowFormat.COMMAS || format == RowFormat.SEMICOLONS)
                    && row.width() > table.columns().size()) {
                throw lines.fault(
                        row.line(), "has more cells than the other rows; quote each cell that holds a separator");
            }
            if (asked == FOUR_OR_TWO && columns == 4 && row.cells().size() == 3) {
                throw lines.fault(row.line(), "has 3 columns where a question needs 4, and a pair 2");
            }
            if (asked == FOUR_OR_TWO
                    && columns == 2
                    && row.width() > table.columns().size()) {
                throw lines.fault(row.line(), "has more cells than the other rows, which are pairs");
            }
            sink.accept(question(
                    lines,
                    row,
                    places,
                    groupColumn < 0 ? section : row.cell(groupColumn).strip()));
        }
        List<String> notes = notes(lines.file(), headings, places);
        if (!unanswered.isEmpty()) {
            notes.add(lines.file() + ": passed over " + numbered("line", unanswered) + ", where no answer was found");
        }
        return notes;
    }

    /** Whether a row is a solved batch's record of a question with no answer. */
    private static boolean isUnanswered(TableRow row) {
        return row.cells().size() > 4 && row.cell(3).isEmpty() && row.cell(4).equals("none");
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

    private static Row question(LineReader lines, TableRow row, List<Integer> places, String section) {
        int needed = Collections.max(places) + 1;
        if (row.cells().size() < needed) {
            throw lines.fault(
                    row.line(),
                    "has " + NumberText.count(row.cells().size(), "column") + " where a question needs " + needed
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
        return new Row(row.line(), places.stream().map(row::cell).toList(), section);
    }

    private static RowFormat format(LineReader lines, int columns) {
        RowFormat format = RowFormatDetector.of(lines, columns != 1);
        if (columns == LEMMA_AND_TAGS
                && format == RowFormat.SEMICOLONS
                && !String.join("", lines.head()).contains("\"")) {
            return RowFormat.TABS; // The semicolons stand between tags.
        }

        if (columns == 1 || (format != RowFormat.LINES && format != RowFormat.QUOTED_LINES)) {
            return format;
        }
        List<String> sample =
                lines.head().stream().filter(line -> !line.isBlank()).toList();
        if (sample.stream().anyMatch(line -> line.strip().contains("\t"))) {
            return RowFormat.TABS;
        }
        boolean sections = sample.stream().anyMatch(line -> line.startsWith(": "));
        return sections || isWords(sample, columns) ? RowFormat.WORDS : RowFormat.TABS;
    }

    private static boolean isWords(List<String> sample, int columns) {
        return columns == FOUR_OR_TWO
                ? hasWords(sample, 4) || hasWords(sample, 2)
                : columns == 4 && hasWords(sample, 4);
    }

    private static boolean hasWords(List<String> sample, int count) {
        return InputColumn.most(sample, line -> line.strip().split("(?U)\\s+", -1).length == count);
    }

    private static boolean isSection(TableRow row, RowFormat format) {
        return format == RowFormat.WORDS
                ? row.cell(0).equals(":")
                : row.width() == 1 && row.cell(0).startsWith(": ");
    }

    /** Where a pair stands, if just two columns can hold its texts, or else where a question does. */
    private static List<Integer> questionOrPair(List<InputColumn> all, List<String> names, int groupColumn) {
        List<Integer> texts = IntStream.range(0, all.size())
                .filter(i -> i != groupColumn && all.get(i).kind() != Kind.EMPTY)
                .boxed()
                .toList();
        boolean numbered = texts.size() % 2 == 1 && all.get(texts.get(0)).kind() == Kind.ID;
        List<Integer> rest = texts.subList(numbered ? 1 : 0, texts.size());
        return rest.size() == 2 || (rest.size() == 4 && groupColumn >= 0 && !names.contains("d"))
                ? rest
                : places(all, names, 4);
    }

    /** Where the question's cells stand: under A, B, C and D if the header has those, or else first. */
    private static List<Integer> places(List<InputColumn> all, List<String> names, int columns) {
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

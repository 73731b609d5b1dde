package org.analogyindex.indexer.internal.tables;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.files.LineReader;
import org.jspecify.annotations.Nullable;

/** The ways in which a line is split into cells. */
public enum RowFormat {
    /** Not at all: the line is the text. */
    LINES,
    /** Not at all, but a spreadsheet has quoted some lines. */
    QUOTED_LINES,
    /** At tabs. Quotes are text. */
    TABS,
    /** At tabs, with a spreadsheet's quoting. */
    QUOTED_TABS,
    /** At tabs, with the backslash escapes of Tatoeba's database dumps. */
    TATOEBA,
    /** At three bars, as word aligners take their sentence pairs. */
    BARS,
    COMMAS,
    SEMICOLONS,
    JSON_LINES,
    /** At white space, as in gensim's question files. */
    WORDS;

    /** Whether a file of this row format and name is mere lines of text, of which the first is no header. */
    public boolean isBareText(String file) {
        return (this == LINES || this == QUOTED_LINES) && !RowFormatDetector.isTableName(FileNames.extension(file));
    }

    RowSource rows(LineReader lines) throws IOException {
        return switch (this) {
            case LINES, TABS, BARS, WORDS -> () -> split(lines);
            case QUOTED_LINES -> new CsvRows(lines, '\0'); // No line holds a NUL.
            case QUOTED_TABS -> new CsvRows(lines, '\t');
            case COMMAS -> new CsvRows(lines, ',');
            case SEMICOLONS -> new CsvRows(lines, ';');
            case TATOEBA -> new TatoebaRows(lines);
            case JSON_LINES -> new JsonRows(lines);
        };
    }

    private @Nullable TableRow split(LineReader lines) throws IOException {
        String line = lines.next();
        if (line == null) {
            return null;
        }
        if (this == LINES) {
            return new TableRow(lines.number(), List.of(line));
        }
        if (this == BARS) {
            return new TableRow(
                    lines.number(),
                    Arrays.stream(line.split("\\|\\|\\|", -1))
                            .map(String::strip)
                            .toList());
        }
        String[] cells = this == TABS ? line.split("\t", -1) : line.strip().split("(?U)\\s+", -1);
        Arrays.setAll(cells, i -> QuoteDetector.undoIfCertain(cells[i]));
        return new TableRow(lines.number(), Arrays.asList(cells));
    }
}

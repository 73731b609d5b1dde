package org.analogyindex.indexer.internal.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.files.FileContent;
import org.analogyindex.indexer.internal.files.FileNames;
import org.analogyindex.indexer.internal.files.LineReader;
import org.analogyindex.indexer.internal.files.TextDecoder;
import org.analogyindex.indexer.internal.files.Unpacker;
import org.analogyindex.indexer.internal.formats.JsonDocumentRows;
import org.analogyindex.indexer.internal.formats.JsonDocumentRows.Shape;
import org.analogyindex.indexer.internal.formats.Markup;
import org.analogyindex.indexer.internal.formats.ParquetRows;
import org.analogyindex.indexer.internal.formats.SubtitleRows;
import org.analogyindex.indexer.internal.formats.TmxRows;
import org.analogyindex.indexer.internal.formats.TokenLayout;
import org.analogyindex.indexer.internal.formats.TokenLayoutDetector;
import org.analogyindex.indexer.internal.formats.TokenRows;
import org.analogyindex.indexer.internal.formats.Workbook;
import org.analogyindex.indexer.internal.prose.GutenbergFrame;
import org.analogyindex.indexer.internal.tables.HeaderDetector;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.InputTable;
import org.analogyindex.indexer.internal.tables.RowFormat;
import org.analogyindex.indexer.internal.tables.RowFormatDetector;
import org.analogyindex.indexer.internal.tables.RowSource;
import org.analogyindex.indexer.internal.tables.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * Judges a corpus file's format by its start, and opens it as a table or as plain text. A format's reader, with any
 * library that it needs, is loaded only for a file of that format.
 */
record FormatDetector<T>(ReadOptions options, Reading<T> reading) implements Unpacker.TextHandler<T> {
    /** What is done with the opened file. */
    interface Reading<T> {
        T plainText(LineReader lines) throws IOException;

        T table(String file, InputTable table) throws IOException;
    }

    /** The column that a user asks for to have each line taken as it stands. */
    static final String WHOLE_LINE = "0";

    private static final int GLANCE = 1 << 12;
    private static final int MARKUP_SAMPLE = 1 << 16;
    /** Enough to see past the longest first line of JSON Lines, in any encoding. */
    private static final int JSON_SAMPLE = 4 * LineReader.LIMIT + GLANCE;

    private static final Map<String, String> UNREAD_FORMATS = Map.of(
            "%PDF-", "a PDF file; save its text as plain text",
            "{\\rtf", "an RTF file; save it as plain text",
            "\u00d0\u00cf\u0011\u00e0", "an old or encrypted office document; save it as .xlsx, CSV or plain text",
            "ARROW1\0", "an Arrow file; save it as Parquet",
            "\u00ff\u00ff\u00ff\u00ff", "an Arrow file; save it as Parquet",
            "PARE\u0015", "an encrypted Parquet file; save it without encryption");

    @Override
    public T read(String name, FileContent content) throws IOException {
        String bytes = content.peek(GLANCE);
        if (bytes.startsWith("PAR1\u0015")) { // The first field of a page's header, or of an empty file's footer
            return table(name, ParquetRows.open(name, content));
        }
        for (Map.Entry<String, String> format : UNREAD_FORMATS.entrySet()) {
            if (bytes.startsWith(format.getKey())) {
                throw new BadInputException(name + " is " + format.getValue());
            }
        }
        boolean wholeLines = WHOLE_LINE.equals(options.column());
        String start = decode(bytes);
        if (start.startsWith("<")) {
            String sample = decode(content.peek(MARKUP_SAMPLE));
            if (!wholeLines && Markup.root(sample).equals("tmx")) {
                return table(name, new TmxRows(name, content, options));
            } else if ((Markup.isDeclared(sample) || (!wholeLines && Markup.isLikely(sample)))
                    && (wholeLines || tokenLayout(name, sample.lines().toList()) == null)) {
                throw new BadInputException(name + " is XML or HTML, of which only TMX and vertical files are read;"
                        + " save its text without the markup");
            }
        } else if (!wholeLines && start.startsWith("[Script Info]")) {
            throw new BadInputException(name + " holds SubStation subtitles; save them as SRT or WebVTT");
        } else if (!wholeLines && (start.startsWith("[") || start.startsWith("{"))) {
            Shape shape = jsonShape(name, content);
            if (shape != Shape.OTHER) {
                return table(name, new JsonDocumentRows(name, content, options.encoding(), shape, null));
            }
        } else if (!wholeLines
                && FileNames.extension(name).equals(".json")
                && !start.isEmpty()
                && !start.startsWith("\"")) {
            // It starts with a comment or the like. The parser says so, where JSON Lines would pick out stray lines.
            return table(name, new JsonDocumentRows(name, content, options.encoding(), Shape.DOCUMENT, null));
        }
        LineReader lines = new LineReader(name, content, options.encoding());
        return wholeLines ? reading.plainText(lines) : readLines(lines);
    }

    @Override
    public T readPart(String name, FileContent content, String list) throws IOException {
        if (!decode(content.peek(GLANCE)).startsWith("{")) {
            throw Unpacker.noParts(name, list);
        }
        return table(name + "/" + list, new JsonDocumentRows(name, content, options.encoding(), Shape.DOCUMENT, list));
    }

    @Override
    public T readOfficeDocument(String name, FileContent content, @Nullable String sheet) throws IOException {
        return table(sheet == null ? name : name + "/" + sheet, Workbook.open(name, content, sheet));
    }

    private T readLines(LineReader lines) throws IOException {
        if (isGutenbergBook(lines)) {
            return reading.plainText(lines);
        } else if ((holds(lines, "-->") || holds(lines, "-- >") || holds(lines, ",0:") || holds(lines, "WEBVTT"))
                && SubtitleRows.fits(lines)) {
            return table(lines.file(), new SubtitleRows(lines, SentenceCutter.isAskedFor(options)));
        }
        TokenLayout tokens = tokenLayout(lines.file(), lines.head());
        if (tokens != null) {
            return table(lines.file(), new TokenRows(lines, tokens));
        }
        String column = options.column();
        boolean tableExpected = (column != null && !column.equals("1")) || options.translation() != null;
        RowFormat format = RowFormatDetector.of(lines, tableExpected);
        boolean bare = format.isBareText(lines.file());
        if (format == RowFormat.LINES && bare && !tableExpected) {
            return reading.plainText(lines);
        }
        return reading.table(
                lines.file(),
                new InputTable(
                        lines,
                        format,
                        (row, body) -> namesTheColumn(row) || (!bare && HeaderDetector.headsCorpus(row, body))));
    }

    /** How the file lists one token a line, if it does. A user who asks for lines as they stand overrules a mere likeness. */
    private @Nullable TokenLayout tokenLayout(String file, List<String> head) {
        TokenLayout layout = mayListTokens(file, head) ? TokenLayoutDetector.of(file, head) : null;
        boolean overruled = layout != null
                && (options.split() == ReadOptions.Split.LINES || InflectionTable.fits(head))
                && !layout.isTreebank()
                && !layout.vertical();
        return overruled ? null : layout;
    }

    /** Most plain text has no line that is blank, has cells, or starts with a mark, and so loads no reader of tokens. */
    private static boolean mayListTokens(String file, List<String> head) {
        for (String line : head) {
            if (line.isBlank()
                    || line.contains("\t")
                    || line.contains(",.,")
                    || line.startsWith("<")
                    || line.startsWith("# ")
                    || FinalMarks.isFinal(line.charAt(0))) {
                return true;
            }
        }
        return FileNames.extension(file).equals(".csv");
    }

    static boolean isGutenbergBook(LineReader lines) {
        return (holds(lines, "***") || holds(lines, "*END*")) && GutenbergFrame.isIn(lines.head());
    }

    /** A quick test that spares plain text the loading of a reader and its patterns. */
    private static boolean holds(LineReader lines, String mark) {
        for (String line : lines.head()) {
            if (line.contains(mark)) {
                return true;
            }
        }
        return false;
    }

    private T table(String file, RowSource source) throws IOException {
        try (RowSource rows = source) {
            return reading.table(
                    file,
                    new InputTable(
                            file, rows, (row, body) -> namesTheColumn(row) || HeaderDetector.headsCorpus(row, body)));
        }
    }

    /** A row that holds the name that the user gave for the text's column is the header. */
    private boolean namesTheColumn(TableRow row) {
        String column = options.column();
        return column != null
                && !InputColumn.isNumber(column)
                && row.cells().stream().anyMatch(cell -> ColumnSelection.isCalled(cell, column));
    }

    private Shape jsonShape(String name, FileContent content) throws IOException {
        String bytes = content.peek(JSON_SAMPLE);
        return JsonDocumentRows.shapeOf(decode(bytes), bytes.length() < JSON_SAMPLE, FileNames.extension(name));
    }

    /** The text of a file's first bytes, from its first visible character. A bad byte is left for the reader to name. */
    private String decode(String start) throws IOException {
        byte[] bytes = start.getBytes(ISO_8859_1);
        Charset charset = new TextDecoder(new ByteArrayInputStream(bytes), options.encoding()).charset();
        String text = new String(bytes, charset);
        return text.substring(text.startsWith("\uFEFF") ? 1 : 0).stripLeading();
    }
}

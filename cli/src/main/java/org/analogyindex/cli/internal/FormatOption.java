package org.analogyindex.cli.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.function.Function;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import picocli.CommandLine.Option;

/** The option {@code --format}, and the writer that it chooses. */
public sealed class FormatOption permits SentenceFormatOption {
    private final boolean allowsNlg;
    private Format format = Format.TEXT;

    /** The option of a command whose results have no nlg form. */
    public FormatOption() {
        this(false);
    }

    public FormatOption(boolean allowsNlg) {
        this.allowsNlg = allowsNlg;
    }

    /** Refuses a format as the options are parsed, and so before the command has changed anything. */
    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text (the default, for people), json, jsonl, tsv (for programs) or csv (for spreadsheets). Clusters and grids also have nlg.")
    void choose(Format chosen) {
        if (chosen == Format.NLG && !allowsNlg) {
            throw new BadInputException(
                    "format", "these results have no nlg form", Hint.of("use json, jsonl, tsv or csv"));
        }
        format = chosen;
    }

    public Format format() {
        return format;
    }

    /** Whether the format is TSV or CSV, whose rows cannot say why there are none, or too few. */
    public boolean isTable() {
        return format == Format.TSV || format == Format.CSV;
    }

    /** Whether the format has no room for remarks, which must then go to standard error. */
    public boolean isBare() {
        return format == Format.TSV;
    }

    /**
     * A writer of results to standard output.
     *
     * @param many whether there may be several results, so that JSON is an array
     * @param text the lines of one result for people, without the last line's end
     */
    public <T> ResultWriter<T> open(Terminal terminal, Table<T> table, boolean many, Function<T, String> text)
            throws IOException {
        return format == Format.TEXT ? lines(terminal, text) : ResultWriter.of(format, table, many, terminal.out());
    }

    /** Writes the one result of a command. */
    public <T> void print(Terminal terminal, Table<T> table, T result, Function<T, String> text) throws IOException {
        ResultWriter<T> writer = open(terminal, table, false, text);
        writer.write(result);
        writer.finish();
    }

    /** A writer that ends each result's text with a line end. */
    public static <T> ResultWriter<T> lines(Terminal terminal, Function<T, String> text) {
        Writer out = new BufferedWriter(new OutputStreamWriter(terminal.styledOut(), UTF_8), 1 << 16);
        return new ResultWriter<>() {
            @Override
            public void write(T result) throws IOException {
                out.append(text.apply(result)).append('\n');
            }

            @Override
            public void finish() throws IOException {
                out.flush();
            }
        };
    }
}

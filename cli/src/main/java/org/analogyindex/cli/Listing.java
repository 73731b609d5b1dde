package org.analogyindex.cli;

import java.io.IOException;
import java.util.Iterator;
import java.util.function.Function;
import java.util.stream.Stream;
import org.analogyindex.cli.terminal.FormatOption;
import org.analogyindex.cli.terminal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that page a listing of clusters or grids, and choose its format. */
final class Listing {
    private static final int TEXT_LIMIT = 10;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "The most to list; 0 is all (default: 10 as text, otherwise all).")
    private @Nullable Integer limit;

    @Option(names = "--offset", paramLabel = "N", description = "How many to pass over first.")
    private long offset;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (the default, for people), json, jsonl, tsv, csv, or nlg (for Fam and Lepage's tool).")
    private Format format = Format.TEXT;

    /** The ways to write one kind of result. */
    record Forms<T>(Table<T> table, Function<T, String> text, Function<T, String> nlg) {
        ResultWriter<T> open(Terminal terminal, Format format) throws IOException {
            return switch (format) {
                case TEXT -> FormatOption.lines(terminal, text);
                case NLG -> FormatOption.lines(terminal, nlg);
                default -> ResultWriter.of(format, table, true, terminal.out());
            };
        }
    }

    boolean isText() {
        return format == Format.TEXT;
    }

    /** Whether this is the short look at an index that text gives by default. */
    boolean isOverview() {
        return isText() && limit == null;
    }

    boolean isFirstPage() {
        return offset == 0;
    }

    /** A limit as it was given, where 0 is none, or else the one that holds by default. */
    static int limit(String option, @Nullable Integer given, boolean hasDefault, int byDefault) {
        if (given != null && given < 0) {
            throw new BadInputException(option + " must be 0, for all, or more, not " + given);
        }
        return given == null && hasDefault ? byDefault : given == null || given == 0 ? Integer.MAX_VALUE : given;
    }

    /** Writes the page that was asked for, and returns how many results it had. */
    <T> long write(Terminal terminal, Stream<T> results, Forms<T> forms, String plural) throws IOException {
        int most = limit("--limit", limit, isText(), TEXT_LIMIT);
        if (offset < 0) {
            throw new BadInputException("--offset must be 0 or more, not " + offset);
        }
        ResultWriter<T> writer = forms.open(terminal, format);
        Iterator<T> each = results.skip(offset).iterator();
        long written = 0;
        for (; (most == Integer.MAX_VALUE || written < most) && each.hasNext(); written++) {
            writer.write(each.next());
            if (isText() && written < TEXT_LIMIT) {
                writer.finish(); // For text this only flushes, and so each of the first results shows when it is found.
            }
        }
        writer.finish();
        if (isText() && each.hasNext()) {
            terminal.textOut()
                    .println("Showing " + plural + " " + (offset + 1) + " to " + (offset + written) + ". Use --offset "
                            + (offset + written) + " for the next, or --limit 0 for all.");
        }
        return written;
    }
}

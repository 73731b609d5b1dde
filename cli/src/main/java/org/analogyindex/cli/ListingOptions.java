package org.analogyindex.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Truncation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that page a listing, and choose its format. */
final class ListingOptions {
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
            description = "text (the default, for people), json, jsonl, tsv, csv, or for clusters and grids nlg (for"
                    + " Fam and Lepage's tool).")
    private Format format = Format.TEXT;

    @Option(names = "--bom", description = "Start CSV with a byte-order mark, by which Excel knows that it is UTF-8.")
    private boolean byteOrderMark;

    boolean isText() {
        return format == Format.TEXT;
    }

    /** Tells the user if the index is masked. */
    static void noteMask(Terminal terminal, AnalogyIndex index) {
        String mask = index.statistics().settings().mask();
        if (mask != null) {
            terminal.note(ResultText.underMask(mask));
        }
    }

    /** Why a listing of the things that a noun names was empty. */
    String whyNone(AnalogyIndex index, @Nullable String focus, String noun) {
        if (index.statistics().analogies().count() == 0) {
            return "This corpus has no analogy, and so no " + noun + ".";
        }
        if (focus != null && !index.contains(focus)) {
            return '"' + focus + "\" is not in this corpus. 'analogy find' takes any sentence.";
        }
        return "No " + noun + " matches" + (offset == 0 ? "." : " from that offset on.");
    }

    /** A limit as it was given, where 0 is none, or else the one that holds by default. */
    static int limit(String option, @Nullable Integer given, boolean hasDefault, int byDefault) {
        if (given != null && given < 0) {
            throw new BadInputException(option + " must be 0, for all, or more, not " + given);
        }
        return given == null && hasDefault ? byDefault : given == null || given == 0 ? Integer.MAX_VALUE : given;
    }

    static void checkOffset(long offset) {
        if (offset < 0) {
            throw new BadInputException("--offset must be 0 or more, not " + offset);
        }
    }

    /** Writes the page that was asked for, shows each result to a watcher, and returns how many there were. */
    <T> long write(
            Terminal terminal,
            Stream<T> results,
            Table<T> table,
            Function<T, String> text,
            String plural,
            Consumer<T> watcher)
            throws IOException {
        int most = limit("--limit", limit, isText(), TEXT_LIMIT);
        checkOffset(offset);
        if (byteOrderMark && format == Format.CSV) {
            terminal.out().write("\uFEFF".getBytes(StandardCharsets.UTF_8));
        }
        ResultWriter<T> writer =
                isText() ? FormatOption.lines(terminal, text) : ResultWriter.of(format, table, true, terminal.out());
        Iterator<T> each = results.skip(offset).iterator();
        long written = 0;
        boolean more = false;
        boolean limited = false;
        for (; !more && each.hasNext(); written++) {
            T result = each.next();
            more = most != Integer.MAX_VALUE && written + 1 == most && each.hasNext();
            limited |= table.truncation(result, false).contains(Truncation.LIMIT);
            watcher.accept(result);
            writer.write(result, more);
            if (isText() && written < TEXT_LIMIT) {
                writer.finish(); // For text this only flushes, and so each of the first results shows when it is found.
            }
        }
        writer.finish();
        if (more) {
            String note = "Showing " + plural + " " + (offset + 1) + " to " + (offset + written) + ". Use --offset "
                    + (offset + written) + " for the next, or --limit 0 for all.";
            if (isText()) {
                terminal.textOut().println(note);
            } else {
                terminal.note(note);
            }
        }
        if (limited && !isText()) {
            terminal.note("Some " + plural + " are truncated to the size that you asked for.");
        }
        return written;
    }
}

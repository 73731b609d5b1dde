package org.analogyindex.cli;

import java.io.IOException;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Function;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.SentenceFormatOption;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Truncation;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.result.Page;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a listing's index, page and format. */
final class ListingOptions {
    private static final int TEXT_LIMIT = 10;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "The most to list; 0 is all (default: 10 as text, otherwise all).")
    private @Nullable Integer limit;

    @Option(names = "--offset", paramLabel = "N", description = "How many to pass over first.")
    private long offset;

    @Mixin
    private final SentenceFormatOption format;

    @Mixin
    final IndexOption index = new IndexOption();

    /** How many results of the page a work budget stopped. */
    long cutShort;

    ListingOptions(boolean allowsNlg) {
        format = new SentenceFormatOption(allowsNlg);
    }

    boolean isText() {
        return format.format() == Format.TEXT;
    }

    /** Whether it is text, and the user has chosen no page. */
    boolean isFirstScreen() {
        return isText() && limit == null && offset == 0;
    }

    /** Whether this is a first screen or a later one, and not a whole listing or one for programs. */
    boolean isScreen() {
        return isText() && (limit == null || limit > 0);
    }

    StoredIndex open(Terminal terminal) throws IOException {
        StoredIndex opened = index.open(terminal);
        noteMask(terminal, opened);
        return opened;
    }

    /** Tells the user if the index is masked. */
    static void noteMask(Terminal terminal, StoredIndex index) {
        String mask = index.statistics().settings().mask();
        if (mask != null) {
            terminal.note(ResultText.underMask(mask));
        }
    }

    /** Why a listing of the things that a noun names was empty. */
    String whyNone(StoredIndex index, @Nullable String focus, String noun) {
        if (index.ids().isTable() && noun.equals("grid")) {
            return offset == 0 ? "The table has no such lemma or form." : "No grid matches from that offset on.";
        }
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

    /** Writes the page that was asked for, and returns whether it had any result. */
    <T> boolean write(Terminal terminal, Iterator<T> each, Table<T> table, Function<T, String> text, String plural)
            throws IOException {
        int most = limit("--limit", limit, isText(), TEXT_LIMIT);
        Page.check(offset, most);
        ResultWriter<T> writer = format.open(terminal, table, true, text);
        for (long skipped = 0; skipped < offset && each.hasNext(); skipped++) {
            each.next();
        }
        Watched<T> watched = new Watched<>(writer, table);
        boolean more = false;
        if (most == Integer.MAX_VALUE) {
            watched.writeAll(each);
        } else {
            while (!more && each.hasNext()) {
                T result = each.next();
                more = watched.written + 1 == most && each.hasNext();
                watched.write(result, more);
            }
            watched.finish();
        }
        long written = watched.written;
        if (more) {
            String note = "Showing " + plural + " " + (offset + 1) + " to " + (offset + written) + ". Use --offset "
                    + (offset + written) + " for the next, or --limit 0 for all.";
            if (isText()) {
                terminal.println(note);
            } else {
                terminal.note(note);
            }
        }
        if (watched.limited && !isText()) {
            terminal.note("Some " + plural + " are truncated to the size that you asked for.");
        }
        return written > 0;
    }

    /** How many results {@link #write} will take, if the listing has them. */
    long resultsWanted() {
        return offset + limit("--limit", limit, isText(), TEXT_LIMIT);
    }

    /** A writer that counts what it writes, and notes what was cut. */
    private final class Watched<T> implements ResultWriter<T> {
        private final ResultWriter<T> writer;
        private final Table<T> table;
        long written;
        boolean limited;

        Watched(ResultWriter<T> writer, Table<T> table) {
            this.writer = writer;
            this.table = table;
        }

        @Override
        public void write(T result) throws IOException {
            write(result, false);
        }

        @Override
        public void write(T result, boolean more) throws IOException {
            Set<Truncation> reasons = table.truncation(result, false);
            limited |= reasons.contains(Truncation.LIMIT);
            cutShort += reasons.contains(Truncation.BUDGET) ? 1 : 0;
            writer.write(result, more);
            if (written++ < TEXT_LIMIT && isText()) {
                writer.finish(); // For text this only flushes, and so each of the first results shows when it is found.
            }
        }

        @Override
        public void finish() throws IOException {
            writer.finish();
        }
    }
}

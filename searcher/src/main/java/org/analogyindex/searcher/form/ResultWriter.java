package org.analogyindex.searcher.form;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Iterator;
import org.analogyindex.core.BadInputException;
import org.analogyindex.searcher.internal.output.CsvWriter;
import org.analogyindex.searcher.internal.output.JsonWriter;
import org.analogyindex.searcher.internal.output.NlgWriter;
import org.analogyindex.searcher.internal.output.TableWriter;
import org.analogyindex.searcher.internal.output.TsvWriter;
import org.analogyindex.searcher.result.Page;
import org.apache.commons.io.function.Uncheck;

/**
 * Streams results of one kind as UTF-8, in constant memory. It never closes its stream. Not thread-safe.
 *
 * <pre>{@code
 * ResultWriter.of(Format.CSV, Tables.ANALOGY, true, out).writeAll(index.analogies().iterator());
 * }</pre>
 *
 * <p>A result that is not whole is marked with its {@link Truncation}: by the key {@code truncated} in JSON, and in
 * that column in CSV. TSV and nlg have no header, and keep their form under limits that the caller chose. When a budget
 * stopped a result, TSV adds a last cell to its rows, and nlg a comment after its line.
 */
public interface ResultWriter<T> {
    void write(T result) throws IOException;

    /** Writes a result, and marks it if it ends a page after which the listing has {@code more}. */
    default void write(T result, boolean more) throws IOException {
        write(result);
    }

    /** Ends the output and flushes it. After a failure this is not called, so that cut-off JSON does not look whole. */
    void finish() throws IOException;

    /** Writes all that is left of these results, and finishes. */
    default void writeAll(Iterator<? extends T> results) throws IOException {
        try {
            // An index's listings use several cores when they are asked for all that is left.
            results.forEachRemaining(result -> Uncheck.accept(this::write, result));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        finish();
    }

    /**
     * A writer in a format for programs.
     *
     * @param many whether JSON is an array of results, rather than one result
     * @throws BadInputException for text, and for nlg unless the results are clusters or grids
     */
    static <T> ResultWriter<T> of(Format format, Table<T> table, boolean many, OutputStream out) throws IOException {
        return switch (format) {
            case JSON, JSONL -> new JsonWriter<>(table, out, format == Format.JSONL, many);
            case TSV -> new TsvWriter<>(table, out, false);
            case CSV -> new CsvWriter<>(table, out);
            case NLG -> new NlgWriter<>(table, out);
            case TEXT -> throw TableWriter.unsupported(format);
        };
    }

    /** Writes the items of a page for a reader who may not know its limits, so TSV too marks every kind of cut. */
    static <T> void writePage(Format format, Table<T> table, Page<T> page, OutputStream out) throws IOException {
        ResultWriter<T> writer =
                format == Format.TSV ? new TsvWriter<>(table, out, true) : of(format, table, true, out);
        for (Iterator<T> items = page.items().iterator(); items.hasNext(); ) {
            writer.write(items.next(), page.more() && !items.hasNext());
        }
        writer.finish();
    }
}

package org.analogyindex.searcher.form;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import org.analogyindex.core.BadInputException;

/** Streams results of one kind as UTF-8, in constant memory. It never closes its stream. Not thread-safe. */
public interface ResultWriter<T> {
    void write(T result) throws IOException;

    /** Ends the output and flushes it. After a failure this is not called, so that cut-off JSON does not look whole. */
    void finish() throws IOException;

    /** Writes all that is left of these results, and finishes. */
    default void writeAll(Iterator<? extends T> results) throws IOException {
        while (results.hasNext()) {
            write(results.next());
        }
        finish();
    }

    /**
     * A writer in a format for programs.
     *
     * @param many whether JSON is an array of results, rather than one result
     * @throws BadInputException if the format is not one of json, jsonl, tsv and csv
     */
    static <T> ResultWriter<T> of(Format format, Table<T> table, boolean many, OutputStream out) throws IOException {
        return switch (format) {
            case JSON, JSONL -> new JsonWriter<>(out, format == Format.JSONL, many);
            case TSV -> new TsvWriter<>(table, out);
            case CSV -> new CsvWriter<>(table, out);
            case TEXT, NLG ->
                throw new BadInputException("these results have no " + format + " form: use json, jsonl, tsv or csv");
        };
    }
}

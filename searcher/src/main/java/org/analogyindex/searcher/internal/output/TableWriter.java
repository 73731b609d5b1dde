package org.analogyindex.searcher.internal.output;

import java.io.IOException;
import java.util.Set;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Truncation;

/** What the writers of all formats share: each is told why a result is truncated, and so cannot forget to ask. */
public abstract class TableWriter<T> implements ResultWriter<T> {
    final Table<T> table;

    TableWriter(Table<T> table) {
        this.table = table;
    }

    public static BadInputException unsupported(Format format) {
        return new BadInputException(
                "format", "these results have no " + format + " form", Hint.of("use json, jsonl, tsv or csv"));
    }

    abstract void writeMarked(T result, Set<Truncation> reasons) throws IOException;

    @Override
    public final void write(T result) throws IOException {
        write(result, false);
    }

    @Override
    public final void write(T result, boolean more) throws IOException {
        writeMarked(result, table.truncation(result, more));
    }
}

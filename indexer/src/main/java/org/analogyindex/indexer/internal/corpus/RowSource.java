package org.analogyindex.indexer.internal.corpus;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits lines into rows of cells. Every line belongs to a row, so blank lines come as blank rows. */
interface RowSource {
    /** The next row, or null after the last. */
    @Nullable
    TableRow next() throws IOException;

    /** The column names so far, where the rows carry their own and so have no header row. */
    default @Nullable List<String> keys() {
        return null;
    }
}

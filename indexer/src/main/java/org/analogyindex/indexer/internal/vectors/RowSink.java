package org.analogyindex.indexer.internal.vectors;

import org.jspecify.annotations.Nullable;

/** Takes the rows of a vector file, in order. */
public interface RowSink {
    /** Hears the size that a file's header declares, before any row. */
    void expect(long rows, long dimension);

    /**
     * Takes one row. The array may be used again for the next.
     *
     * @param key the sentence or id that the file gives the row, if it gives one
     * @param place where the row stands, such as "line 7" or "row 6"
     */
    void accept(@Nullable String key, double[] values, String place);
}

package org.analogyindex.indexer.internal.vectors;

import org.analogyindex.core.BadInputException;
import org.analogyindex.store.internal.vectors.VectorSet;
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

    /** Refuses a dimension that no vector may have, before a reader makes room for a row of that size. */
    static void checkDimension(String file, long dimension) {
        if (dimension < 1 || dimension > VectorSet.MOST_DIMENSIONS) {
            throw new BadInputException(file + " has vectors of " + dimension
                    + " dimensions, where 1 to 8,192 are allowed; each sentence is one row");
        }
    }
}

package org.analogyindex.searcher.internal.grid;

import java.util.Iterator;
import java.util.stream.Stream;
import org.analogyindex.core.internal.LazyStreams;
import org.analogyindex.searcher.result.Grid;

/** The grids of one query, each made when it is asked for. Not thread-safe. */
public interface GridListing extends Iterator<Grid>, AutoCloseable {
    /** The grids that are left. Closing the stream closes this listing. */
    default Stream<Grid> stream() {
        return LazyStreams.until(() -> hasNext() ? next() : null).onClose(this::close);
    }

    @Override
    default void close() {}
}

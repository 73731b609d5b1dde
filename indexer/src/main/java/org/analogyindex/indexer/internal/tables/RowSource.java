package org.analogyindex.indexer.internal.tables;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.jspecify.annotations.Nullable;

/**
 * A file as rows of cells. Each format's reader is one, so columns, ids, languages and translations are chosen by the same
 * code for all of them. Where a row is a line, blank lines come as blank rows.
 */
public interface RowSource extends Closeable {
    /** The next row, or null after the last. */
    @Nullable
    TableRow next() throws IOException;

    /** The column names so far, where the rows carry their own and so have no header row. */
    default @Nullable List<String> keys() {
        return null;
    }

    /** Whether each cell says which column it is in, so that a row cannot be too wide or too narrow. */
    default boolean placesCells() {
        return keys() != null;
    }

    /** The user's options in terms of these rows, for a format that itself says where the text is. */
    default ReadOptions resolve(ReadOptions options) {
        return options;
    }

    /** The column that is shown when this one is indexed: another one, if this holds an analysis such as lemmas. */
    default int shownColumn(int column) {
        return column;
    }

    /** The name of a format that is no table to its users, and whose rows are sentences already. */
    default @Nullable String description() {
        return null;
    }

    /** What the user should be told of the rows so far, such as what was left out of them. */
    default List<String> notes() {
        return List.of();
    }

    @Override
    default void close() throws IOException {}
}

package org.analogyindex.searcher.form;

import java.util.List;
import java.util.function.Function;

/**
 * How a kind of result becomes rows of TSV or CSV.
 *
 * @param header the names of the columns
 * @param tsvColumns how many of the first columns TSV has; CSV has them all
 * @param rows the rows of one result
 */
public record Table<T>(List<String> header, int tsvColumns, Function<T, List<List<String>>> rows) {
    /** A table with the same columns in both formats. */
    public Table(List<String> header, Function<T, List<List<String>>> rows) {
        this(header, header.size(), rows);
    }
}

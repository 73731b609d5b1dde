package org.analogyindex.searcher.form;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How a kind of result becomes rows of TSV or CSV, and how to tell that one is not whole. {@link Tables} has those of
 * an index's results.
 *
 * @param header the names of the columns
 * @param tsvColumns how many of the first columns TSV has; CSV has them all
 * @param rows the rows of one result
 * @param truncations a test for each way in which a result can be cut; with any, CSV gets the column {@code truncated}
 */
public record Table<T>(
        List<String> header,
        int tsvColumns,
        Function<T, List<List<String>>> rows,
        Map<Truncation, Predicate<T>> truncations) {
    /** A table whose results are always whole. */
    public Table(List<String> header, int tsvColumns, Function<T, List<List<String>>> rows) {
        this(header, tsvColumns, rows, Map.of());
    }

    /** The same, with the same columns in both formats. */
    public Table(List<String> header, Function<T, List<List<String>>> rows) {
        this(header, header.size(), rows);
    }

    /** The cells of a row. A null is an empty cell. */
    public static List<String> row(@Nullable Object... values) {
        List<String> cells = new ArrayList<>(values.length);
        for (Object value : values) {
            cells.add(Objects.toString(value, ""));
        }
        return cells;
    }

    /** This table, for which every writer marks the results that pass a test. */
    public Table<T> truncatedWhen(Truncation reason, Predicate<T> test) {
        Map<Truncation, Predicate<T>> tests = new HashMap<>(truncations);
        tests.merge(reason, test, Predicate::or);
        return new Table<>(header, tsvColumns, rows, Map.copyOf(tests));
    }

    /**
     * Why a result is not whole, or nothing if it is.
     *
     * @param more whether it ends a page after which the listing goes on
     */
    public Set<Truncation> truncation(T result, boolean more) {
        if (truncations.isEmpty() && !more) {
            return Set.of();
        }
        Set<Truncation> reasons = more ? EnumSet.of(Truncation.MORE) : EnumSet.noneOf(Truncation.class);
        truncations.forEach((reason, test) -> {
            if (test.test(result)) {
                reasons.add(reason);
            }
        });
        return reasons;
    }
}

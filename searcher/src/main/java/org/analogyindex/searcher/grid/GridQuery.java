package org.analogyindex.searcher.grid;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Which grids to list. Start from {@link #DEFAULT}.
 *
 * @param minSaturation the least share of filled cells: a row or column that would go below it does not fit
 * @param focus only grids that grow from the clusters of this sentence, or that have this lemma or form
 * @param fill whether to propose sentences for the empty cells that are shown
 * @param effort how many times the usual work budget each grid may take
 * @param rowsShown the most rows to give with each grid
 * @param columnsShown the most columns to give with each grid
 * @param varied whether to pass over each grid that mostly repeats the sentences of earlier ones
 * @param headings whether to give the edit of each column; those of an inflection table always have their tags
 * @param translations whether to give each sentence's translations
 */
@RecordBuilder
public record GridQuery(
        double minSaturation,
        @Nullable String focus,
        boolean fill,
        int effort,
        int rowsShown,
        int columnsShown,
        boolean varied,
        boolean headings,
        boolean translations)
        implements GridQueryBuilder.With {
    /** Whole grids that are at least half full. */
    public static final GridQuery DEFAULT =
            new GridQuery(0.5, null, false, 1, Integer.MAX_VALUE, Integer.MAX_VALUE, false, false, false);

    public GridQuery {
        if (!(minSaturation >= 0 && minSaturation <= 1)) {
            throw new BadInputException(
                    "min_saturation", "a saturation is a share from 0 to 1, such as 0.8, not " + minSaturation, null);
        }
        Limits.requireRange("effort", effort, 1, Integer.MAX_VALUE);
        Limits.requireRange("rows", rowsShown, 1, Integer.MAX_VALUE);
        Limits.requireRange("columns", columnsShown, 1, Integer.MAX_VALUE);
    }

    public GridQuery withShown(int rows, int columns) {
        return with(query -> query.rowsShown(rows).columnsShown(columns));
    }
}

package org.analogyindex.searcher.internal.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;

/**
 * Gives a grown grid as text: upright, with its fullest lines first, and with proposals if the query asks for them.
 *
 * @param focus the id of the query's focus, or -1
 */
record GridText(IdReader context, GridQuery query, int focus) {
    /** The grid, with no number yet. Proposals are added to the grown one. */
    Grid of(GrowingGrid grid, boolean complete) {
        int tall =
                grid.lines(GridLine.ROW).size() >= grid.lines(GridLine.COLUMN).size() ? GridLine.ROW : GridLine.COLUMN;
        int rows = grid.lines(tall).size();
        int columns = grid.lines(1 - tall).size();
        int filled = grid.cells().size();
        return new Grid(
                0,
                rows,
                columns,
                filled,
                filled / ((double) rows * columns),
                complete,
                cells(
                        grid,
                        fullest(grid.lines(tall), query.rowsShown()),
                        fullest(grid.lines(1 - tall), query.columnsShown())));
    }

    /** The line that holds the focus is first, so that no limit hides it. */
    private List<GridLine> fullest(List<GridLine> lines, int limit) {
        return lines.stream()
                .sorted(Comparator.comparing((GridLine line) -> !holdsFocus(line))
                        .thenComparingInt(line -> -line.entries.size()))
                .limit(limit)
                .toList();
    }

    private boolean holdsFocus(GridLine line) {
        return focus >= 0 && line.entries.stream().anyMatch(entry -> entry.sentence() == focus);
    }

    private List<List<Grid.@Nullable Cell>> cells(GrowingGrid grid, List<GridLine> rows, List<GridLine> columns) {
        CellFiller filler = query.fill() ? new CellFiller(context, grid) : null;
        List<List<Grid.@Nullable Cell>> cells = new ArrayList<>();
        for (GridLine row : rows) {
            List<Grid.@Nullable Cell> texts = new ArrayList<>(columns.size());
            for (GridLine column : columns) {
                GridLine.Entry entry = row.at(column);
                if (entry != null) {
                    texts.add(new Grid.Cell(context.text(entry.sentence()), Solution.Kind.ATTESTED));
                } else {
                    String proposal = filler == null ? null : filler.fill(row, column);
                    texts.add(proposal == null ? null : new Grid.Cell(proposal, Solution.Kind.GENERATED));
                }
            }
            cells.add(Collections.unmodifiableList(texts));
        }
        return List.copyOf(cells);
    }
}

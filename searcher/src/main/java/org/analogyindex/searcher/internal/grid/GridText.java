package org.analogyindex.searcher.internal.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;

/**
 * Gives a grown grid as text: upright, with its fullest lines first, and with proposals if the query asks for them.
 *
 * @param focus the id of the query's focus, or -1
 * @param proposer null unless empty cells are to be filled
 */
record GridText(
        IdReader context,
        GridQuery query,
        int focus,
        @Nullable Proposer proposer) {
    /** The grid, with no number yet. Proposals are added to the grown one. */
    Grid of(GrowingGrid grid, boolean complete) {
        int tall =
                grid.lines(GridLine.ROW).size() >= grid.lines(GridLine.COLUMN).size() ? GridLine.ROW : GridLine.COLUMN;
        int rows = grid.lines(tall).size();
        int columns = grid.lines(1 - tall).size();
        int filled = grid.cells().size();
        List<GridLine> shownRows = fullest(grid.lines(tall), query.rowsShown());
        List<GridLine> shownColumns = fullest(grid.lines(1 - tall), query.columnsShown());
        List<String> headings = query.headings() ? headings(shownColumns) : List.of();
        return new Grid(
                0,
                rows,
                columns,
                filled,
                filled / ((double) rows * columns),
                complete,
                cells(grid, shownRows, shownColumns),
                headings,
                List.of());
    }

    /** The edit from the first column to each other. It is empty for a column that shares no row with the first. */
    private List<String> headings(List<GridLine> columns) {
        Differences differences = new Differences(context.tokenizer());
        List<String> headings = new ArrayList<>(List.of(""));
        for (GridLine column : columns.subList(1, columns.size())) {
            String heading = "";
            for (int i = 0; i < column.entries.size() && heading.isEmpty(); i++) {
                GridLine.Entry to = column.entries.get(i);
                GridLine.Entry from = to.crossing().at(columns.get(0));
                if (from != null) {
                    heading = differences
                            .edit(context.text(from.sentence()), context.text(to.sentence()))
                            .label();
                }
            }
            headings.add(heading);
        }
        return List.copyOf(headings);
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
        CellFiller filler = proposer == null ? null : new CellFiller(context, grid, proposer);
        List<List<Grid.@Nullable Cell>> cells = new ArrayList<>();
        for (GridLine row : rows) {
            List<Grid.@Nullable Cell> texts = new ArrayList<>(columns.size());
            for (GridLine column : columns) {
                GridLine.Entry entry = row.at(column);
                if (entry != null) {
                    List<String> translations =
                            query.translations() ? context.translations(entry.sentence()) : List.of();
                    texts.add(new Grid.Cell(
                            context.text(entry.sentence()), Solution.Kind.ATTESTED, List.of(), translations));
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

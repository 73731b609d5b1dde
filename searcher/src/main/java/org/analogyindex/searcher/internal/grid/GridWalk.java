package org.analogyindex.searcher.internal.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.internal.query.LazyStreams;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;

/**
 * Lists grids, one at a time. Each grows from a cluster that has a sentence that no earlier grid holds, so in the end
 * every sentence that is in an analogy is in a grid. The first cluster of each class, the largest class first, has its
 * turn before the others, which overlap it. Not thread-safe.
 */
public final class GridWalk {
    private final QueryContext context;
    private final SignatureTable table;
    private final GridQuery query;
    private final ClusterQuery seedQuery;
    private final BitSet held = new BitSet();
    private ClusterCursor seeds;
    private boolean firstPass = true;
    private int heldCount;
    private long number;

    private GridWalk(QueryContext context, SignatureTable table, GridQuery query) {
        this.context = context;
        this.table = table;
        this.query = query;
        seedQuery = ClusterQuery.SHORT_SIDES.withFocus(query.focus());
        seeds = new ClusterCursor(context.store(), seedQuery.withPerClass(1), Progress.NONE);
    }

    /** The grids of a query, lazily. Nothing else may use the context while the stream does. */
    public static Stream<Grid> stream(QueryContext context, SignatureTable table, GridQuery query) {
        GridWalk walk = new GridWalk(context, table, query);
        return LazyStreams.until(walk::next).onClose(() -> walk.seeds.close());
    }

    private @Nullable Grid next() {
        // Once the grids hold every sentence that is in an analogy, the clusters that are left need not be read.
        if (heldCount == context.store().manifest().statistics().analogies().sentencesInAnalogy() || !nextSeed()) {
            return null;
        }
        GrowingGrid grid = new GrowingGrid(context, table, seeds);
        boolean complete = new GridGrower(context, table, grid, query).run();
        for (GrowingGrid.Cell cell : grid.cells()) {
            heldCount += held.get(cell.sentence()) ? 0 : 1;
            held.set(cell.sentence());
        }
        int tall =
                grid.lines(GridLine.ROW).size() >= grid.lines(GridLine.COLUMN).size() ? GridLine.ROW : GridLine.COLUMN;
        int rows = grid.lines(tall).size();
        int columns = grid.lines(1 - tall).size();
        int filled = grid.cells().size();
        return new Grid(
                ++number,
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

    private boolean nextSeed() {
        while (true) {
            if (seeds.next()) {
                if (IntStream.range(0, seeds.size())
                        .anyMatch(pair -> !held.get(seeds.first(pair)) || !held.get(seeds.second(pair)))) {
                    return true;
                }
            } else if (firstPass) {
                firstPass = false;
                seeds = new ClusterCursor(context.store(), seedQuery, Progress.NONE);
            } else {
                return false;
            }
        }
    }

    private static List<GridLine> fullest(List<GridLine> lines, int limit) {
        return lines.stream()
                .sorted(Comparator.comparingInt(line -> -line.entries.size()))
                .limit(limit)
                .toList();
    }

    private List<List<Grid.@Nullable Cell>> cells(GrowingGrid grid, List<GridLine> rows, List<GridLine> columns) {
        CellFiller filler = query.fill() ? new CellFiller(context, grid) : null;
        List<List<Grid.@Nullable Cell>> cells = new ArrayList<>();
        for (GridLine row : rows) {
            List<Grid.@Nullable Cell> texts = new ArrayList<>(columns.size());
            for (GridLine column : columns) {
                GridLine.Entry entry = row.at(column);
                if (entry != null) {
                    texts.add(new Grid.Cell(context.texts().of(entry.sentence()), Solution.Kind.ATTESTED));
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

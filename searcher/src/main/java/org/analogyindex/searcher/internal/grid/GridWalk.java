package org.analogyindex.searcher.internal.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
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
    /** Seeds of so many pairs take long enough to grow that several are grown at once. */
    private static final int LARGE_SEED = 200;

    /** The most grids that are grown ahead. */
    private static final int MOST_AHEAD = 4;

    private final QueryContext context;
    private final SignatureTable table;
    private final GridQuery query;
    private final ClusterQuery seedQuery;
    private final BitSet held = new BitSet();
    private final List<QueryContext> contexts = new ArrayList<>();
    private final Queue<Grown> ahead = new ArrayDeque<>();
    private ClusterCursor seeds;
    private boolean firstPass = true;
    private int heldCount;
    private long number;

    /** A grid whose first cells are those of its seed. */
    private record Grown(GrowingGrid grid, int seedCells, boolean complete) {}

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
        Grown grown = nextGrown();
        if (grown == null) {
            return null;
        }
        GrowingGrid grid = grown.grid();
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
                grown.complete(),
                cells(
                        grid,
                        fullest(grid.lines(tall), query.rowsShown()),
                        fullest(grid.lines(1 - tall), query.columnsShown())));
    }

    private @Nullable Grown nextGrown() {
        // Once the grids hold every sentence that is in an analogy, the clusters that are left need not be read.
        while (heldCount < context.store().manifest().statistics().analogies().sentencesInAnalogy()) {
            if (ahead.isEmpty()) {
                growAhead();
            }
            Grown grown = ahead.poll();
            // A grid that was grown ahead is dropped if the ones before it have come to hold its seed.
            if (grown == null
                    || grown.grid().cells().subList(0, grown.seedCells()).stream()
                            .anyMatch(cell -> !held.get(cell.sentence()))) {
                return grown;
            }
        }
        return null;
    }

    /** Grows the next seed or, while seeds are large, one for each core. A grid depends on nothing but its seed. */
    private void growAhead() {
        List<GrowingGrid> grids = new ArrayList<>();
        while (grids.size() < Math.min(MOST_AHEAD, Parallel.allCores()) && nextSeed()) {
            if (contexts.size() == grids.size()) {
                contexts.add(new QueryContext(context.store()));
            }
            grids.add(new GrowingGrid(contexts.get(grids.size()), table, seeds));
            if (seeds.size() < LARGE_SEED) {
                break;
            }
        }
        Grown[] grown = new Grown[grids.size()];
        Parallel.run(grids.size(), grids.size(), () -> i -> {
            GrowingGrid grid = grids.get(i);
            int seedCells = grid.cells().size();
            grown[i] = new Grown(grid, seedCells, new GridGrower(contexts.get(i), table, grid, query).run());
        });
        ahead.addAll(List.of(grown));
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

    /** The line that holds the focus is first, so that no limit hides it. */
    private List<GridLine> fullest(List<GridLine> lines, int limit) {
        return lines.stream()
                .sorted(Comparator.comparing((GridLine line) -> !holdsFocus(line))
                        .thenComparingInt(line -> -line.entries.size()))
                .limit(limit)
                .toList();
    }

    private boolean holdsFocus(GridLine line) {
        return seeds.focus() >= 0 && line.entries.stream().anyMatch(entry -> entry.sentence() == seeds.focus());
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

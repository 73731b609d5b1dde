package org.analogyindex.searcher.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.search.SignatureTable;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.cluster.ClusterWalk;
import org.analogyindex.searcher.lookup.Lookup;
import org.analogyindex.searcher.lookup.Streams;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;

/**
 * Lists grids, one at a time. Each grows from a cluster that has a sentence that no earlier grid holds, so in the end
 * every sentence that is in an analogy is in a grid. The first cluster of each class, the largest class first, has its
 * turn before the others, which overlap it. Not thread-safe.
 */
public final class GridWalk {
    private final Lookup lookup;
    private final SignatureTable table;
    private final GridQuery query;
    private final ClusterQuery seedQuery;
    private final BitSet held = new BitSet();
    private ClusterWalk seeds;
    private boolean firstPass = true;
    private long number;

    private GridWalk(Lookup lookup, SignatureTable table, GridQuery query) {
        this.lookup = lookup;
        this.table = table;
        this.query = query;
        seedQuery = ClusterQuery.SHORT_SIDES.withFocus(query.focus());
        seeds = new ClusterWalk(lookup.store(), seedQuery.withPerClass(1), Progress.NONE);
    }

    /** The grids of a query, lazily. The stream takes the lookup for its own. */
    public static Stream<Grid> stream(Lookup lookup, SignatureTable table, GridQuery query) {
        return Streams.until(new GridWalk(lookup, table, query)::next);
    }

    private @Nullable Grid next() {
        if (!nextSeed()) {
            return null;
        }
        Board board = new Board(lookup, table, seeds);
        boolean complete = new Growth(lookup, table, board, query).run();
        board.cells().forEach(cell -> held.set(cell.sentence()));
        int tall = board.lines(Line.ROW).size() >= board.lines(Line.COLUMN).size() ? Line.ROW : Line.COLUMN;
        int rows = board.lines(tall).size();
        int columns = board.lines(1 - tall).size();
        int filled = board.cells().size();
        return new Grid(
                ++number,
                rows,
                columns,
                filled,
                filled / ((double) rows * columns),
                complete,
                cells(
                        board,
                        fullest(board.lines(tall), query.rowsShown()),
                        fullest(board.lines(1 - tall), query.columnsShown())));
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
                seeds = new ClusterWalk(lookup.store(), seedQuery, Progress.NONE);
            } else {
                return false;
            }
        }
    }

    private static List<Line> fullest(List<Line> lines, int limit) {
        return lines.stream()
                .sorted(Comparator.comparingInt(line -> -line.entries.size()))
                .limit(limit)
                .toList();
    }

    private List<List<Grid.@Nullable Cell>> cells(Board board, List<Line> rows, List<Line> columns) {
        Filler filler = query.fill() ? new Filler(lookup, board) : null;
        List<List<Grid.@Nullable Cell>> cells = new ArrayList<>();
        for (Line row : rows) {
            List<Grid.@Nullable Cell> texts = new ArrayList<>(columns.size());
            for (Line column : columns) {
                Line.Entry entry = row.at(column);
                if (entry != null) {
                    texts.add(new Grid.Cell(lookup.texts().of(entry.sentence()), Solution.Kind.ATTESTED));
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

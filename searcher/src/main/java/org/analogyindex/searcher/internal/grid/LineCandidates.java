package org.analogyindex.searcher.internal.grid;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.internal.grid.GrowingGrid.Cell;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.store.internal.sentences.ShortSide;

/**
 * The lines that could be added to a grid, each with a number of votes that is at least the number of its cells.
 *
 * <p>Each cell of a new line is in an analogy with another of its cells and two of the grid. Either the short side of
 * that analogy joins the new cell to the grid, and is stored with a sentence of the grid; or it joins the two cells of
 * the grid, and the two new cells are stored in its class.
 */
final class LineCandidates {
    // The usual budgets of one round: the short sides to read from cells, and the pairs to read from classes.
    private static final long SIDES = 8_000;
    private static final long PAIRS = 16_000;

    /** Cells are visited by this stride, so that any first few are spread over the grid. It is a large prime. */
    private static final long STRIDE = Integer.MAX_VALUE;

    private final IdReader context;
    private final SignatureTable table;
    private final GrowingGrid grid;
    private final int effort;
    /** For each axis, the votes for each offset. */
    private final Long2IntOpenHashMap[] votes = new Long2IntOpenHashMap[2];

    private final Int2ObjectOpenHashMap<List<Cell>> places = new Int2ObjectOpenHashMap<>();
    /** The pairs of parallel lines whose class has voted. */
    private final LongSet voted = new LongOpenHashSet();

    private int gathered;
    private boolean complete = true;

    /** A short side within a line. The other pairs of its class are lines like it. */
    private record Inner(ShortSide side, int axis, GridLine crossing) {}

    LineCandidates(IdReader context, SignatureTable table, GrowingGrid grid, int effort) {
        this.context = context;
        this.table = table;
        this.grid = grid;
        this.effort = effort;
        Arrays.setAll(
                votes,
                axis -> new Long2IntOpenHashMap(
                        (int) Math.min(SIDES + PAIRS, 8L * grid.cells().size())));
    }

    Long2IntOpenHashMap votes(int axis) {
        return votes[axis];
    }

    /** Whether every vote has been taken, so that no line is missing. */
    boolean isComplete() {
        return complete;
    }

    /** Takes the votes of the cells that were filled since the last call, or of a sample if they are too many. */
    void gather() {
        List<Cell> fresh = grid.cells().subList(gathered, grid.cells().size());
        gathered = grid.cells().size();
        fresh.forEach(cell -> places.computeIfAbsent(cell.sentence(), unused -> new ArrayList<>(1))
                .add(cell));
        List<Inner> inner = new ArrayList<>();
        StepBudget sides = new StepBudget(SIDES * effort);
        for (int i = 0; i < fresh.size() && !sides.isSpent(); i++) {
            Cell cell = fresh.get((int) (i * STRIDE % fresh.size()));
            context.forEachSide(cell.sentence(), side -> {
                follow(side, cell.line(), cell.crossing(), inner);
                follow(side, cell.crossing(), cell.line(), inner);
                return sides.spend(1);
            });
        }
        // Short lines first, since they are the likeliest to be full.
        inner.sort(Comparator.comparingInt(each -> grid.lines(1 - each.axis()).size()));
        StepBudget pairs = new StepBudget(PAIRS * effort);
        for (int i = 0; i < inner.size() && !pairs.isSpent(); i++) {
            Inner each = inner.get(i);
            context.forEachPairLike(each.side(), (first, second) -> {
                vote(each.axis(), first, each.crossing(), 2);
                return pairs.spend(1);
            });
        }
        complete &= !sides.isSpent() && !pairs.isSpent();
    }

    private void follow(ShortSide side, GridLine line, GridLine crossing, List<Inner> inner) {
        vote(line.axis, side.partner(), crossing, 1);
        for (Cell other : places.getOrDefault(side.partner(), List.of())) {
            GridLine parallel =
                    other.line() == line ? other.crossing() : other.crossing() == line ? other.line() : null;
            if (parallel != null) {
                long low = Math.min(crossing.index, parallel.index);
                if (voted.add((low << 31 | Math.max(crossing.index, parallel.index)) << 1 | line.axis)) {
                    inner.add(new Inner(side, line.axis, crossing));
                }
            }
        }
    }

    private void vote(int axis, int sentence, GridLine crossing, int count) {
        if (!grid.holds(sentence)) {
            votes[axis].addTo(table.signature(sentence) - crossing.offset, count);
        }
    }
}

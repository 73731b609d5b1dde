package org.analogyindex.searcher.internal.grid;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.internal.grid.GridLine.Entry;
import org.analogyindex.searcher.internal.ids.IdReader;

/** A grid that is growing, and the test of what fits in it. Not thread-safe. */
final class GrowingGrid {
    // A long line that is crossed by a short one is tested through its shared cells.
    private static final int LONG_LINE = 32;
    private static final int SHORT_LINE = 8;

    private final IdReader context;
    private final List<List<GridLine>> lines = List.of(new ArrayList<>(), new ArrayList<>());
    private final IntSet sentences = new IntOpenHashSet();
    private final List<Cell> cells = new ArrayList<>();
    private int holesFilled;

    /** A filled cell and its two lines. */
    record Cell(int sentence, GridLine line, GridLine crossing) {}

    /** The grid of a cluster, given as the two sentences of each pair: a row for each. */
    GrowingGrid(IdReader context, SignatureTable table, int[] seed) {
        this.context = context;
        GridLine left = new GridLine(GridLine.COLUMN, 0, 0);
        GridLine right = new GridLine(GridLine.COLUMN, 1, table.signature(seed[1]) - table.signature(seed[0]));
        add(left);
        add(right);
        for (int pair = 0; pair < seed.length / 2; pair++) {
            GridLine row = new GridLine(GridLine.ROW, pair, table.signature(seed[2 * pair]));
            row.put(new Entry(seed[2 * pair], context.tokenIds(seed[2 * pair]), left));
            row.put(new Entry(seed[2 * pair + 1], context.tokenIds(seed[2 * pair + 1]), right));
            add(row);
        }
    }

    List<GridLine> lines(int axis) {
        return lines.get(axis);
    }

    /** The filled cells, in the order in which they were filled. */
    List<Cell> cells() {
        return cells;
    }

    boolean holds(int sentence) {
        return sentences.contains(sentence);
    }

    /** Adds a line whose cells fit. */
    void add(GridLine line) {
        lines(line.axis).add(line);
        line.entries.forEach(entry -> tellCrossing(line, entry));
    }

    /** Fills an empty cell of a line of the grid with something that fits. */
    void fill(GridLine line, Entry entry) {
        holesFilled++;
        line.put(entry);
        tellCrossing(line, entry);
    }

    /**
     * Whether a sentence that the grid lacks is in at least one rectangle of filled cells at an empty cell, and each
     * such rectangle is an analogy. The line need not be in the grid yet.
     */
    boolean fits(GridLine line, Entry entry, StepBudget budget) {
        return agrees(entry.tokens(), line, entry.crossing(), budget)
                && agrees(entry.tokens(), entry.crossing(), line, budget);
    }

    // Checks the distances from x to the cells of one of its lines. Two parallel lines of a grid are equally far apart
    // wherever both are filled, so one rectangle speaks for all that have both. And each cell's counts are a row's plus
    // a column's, so one rectangle settles the counts.
    private boolean agrees(int[] x, GridLine own, GridLine measured, StepBudget budget) {
        IdReader.Scratch scratch = context.scratch();
        scratch.fromA().from(x);
        if (measured.entries.size() >= LONG_LINE && own.entries.size() <= SHORT_LINE) {
            return agreesWithSharedCells(x, own, measured, budget);
        }
        boolean tied = false;
        for (Entry p : measured.entries) {
            for (Entry q : own.entries) {
                budget.spend(1);
                Entry corner = q.crossing().at(p.crossing());
                if (corner != null) {
                    budget.spend(2L * x.length * (1 + x.length / 64));
                    if (scratch.fromA().to(p.tokens())
                                    != scratch.fromB().from(q.tokens()).to(corner.tokens())
                            || !(tied || scratch.countCheck().holds(x, p.tokens(), q.tokens(), corner.tokens()))) {
                        return false;
                    }
                    tied = true;
                    break;
                }
            }
        }
        return tied;
    }

    private boolean agreesWithSharedCells(int[] x, GridLine own, GridLine measured, StepBudget budget) {
        IdReader.Scratch scratch = context.scratch();
        boolean tied = false;
        for (Entry q : own.entries) {
            ObjectArrayList<int[]> places =
                    measured.sharedWith(q.crossing(), holesFilled).toTest(x, q.tokens(), budget);
            if (places.isEmpty()) {
                continue;
            }
            if (!scratch.countCheck().holds(x, places.get(0), q.tokens(), places.get(1))) {
                return false;
            }
            tied = true;
            Distance fromX = scratch.fromA();
            Distance fromQ = scratch.fromB().from(q.tokens());
            int tested = 0;
            boolean agreed = true;
            for (int[][] sentences = places.elements(); agreed && 2 * tested < places.size(); tested++) {
                agreed = fromX.toIfEqual(sentences[2 * tested], fromQ, sentences[2 * tested + 1]) >= 0;
            }
            budget.spend(tested * 2L * x.length * (1 + x.length / 64));
            if (!agreed) {
                return false;
            }
        }
        return tied;
    }

    private void tellCrossing(GridLine line, Entry entry) {
        entry.crossing().put(new Entry(entry.sentence(), entry.tokens(), line));
        sentences.add(entry.sentence());
        cells.add(new Cell(entry.sentence(), line, entry.crossing()));
    }
}

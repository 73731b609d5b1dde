package org.analogyindex.searcher.internal.grid;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A row or a column of a grid that is growing. */
final class GridLine {
    static final int ROW = 0;
    static final int COLUMN = 1;

    final int axis;
    /** Its place among the lines of its axis. */
    final int index;
    /** Its part of each of its cells' signatures. */
    final long offset;

    final List<Entry> entries = new ArrayList<>();
    private final Int2ObjectOpenHashMap<Entry> byCrossing = new Int2ObjectOpenHashMap<>(2);
    private @Nullable Map<GridLine, SharedCells> shared;
    private int sharedSince;

    /**
     * A filled cell, as one of its two lines sees it.
     *
     * @param sentence its id, or -1 if it was generated
     * @param crossing its other line
     */
    @SuppressWarnings("ArrayRecordComponent") // Entries are never compared.
    record Entry(int sentence, int[] tokens, GridLine crossing) {}

    GridLine(int axis, int index, long offset) {
        this.axis = axis;
        this.index = index;
        this.offset = offset;
    }

    /** The cell at which a line of the other axis crosses this one, if it is filled. */
    @Nullable
    Entry at(GridLine crossing) {
        return byCrossing.get(crossing.index);
    }

    /** The places at which a parallel line is filled too. They are found again once the grid has had a hole filled. */
    SharedCells sharedWith(GridLine parallel, int holesFilled) {
        if (shared == null || holesFilled != sharedSince) {
            shared = new HashMap<>();
            sharedSince = holesFilled;
        }
        return shared.computeIfAbsent(parallel, other -> new SharedCells(this, other));
    }

    /** Fills a cell. The crossing line is not told. */
    void put(Entry entry) {
        entries.add(entry);
        byCrossing.put(entry.crossing().index, entry);
    }
}

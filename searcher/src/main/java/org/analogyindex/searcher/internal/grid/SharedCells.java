package org.analogyindex.searcher.internal.grid;

import it.unimi.dsi.fastutil.objects.ObjectArrayList;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Renaming;
import org.analogyindex.searcher.internal.grid.GridLine.Entry;

/**
 * The places at which two parallel lines are both filled. Two new cells on these lines form a rectangle with each.
 *
 * <p>If the new cells differ by renaming a token, they are in an analogy with every place that renames the same token.
 * So one such place is tested for all, and the time to fill a line of renamings does not grow with its square.
 */
final class SharedCells {
    private final GridLine line;
    private final GridLine parallel;

    // Each place is two sentences: that of the line, and then that of the parallel.
    private final ObjectArrayList<int[]> all = ObjectArrayList.wrap(new int[0][]);
    private final ObjectArrayList<int[]> withOneRenaming = ObjectArrayList.wrap(new int[0][]);

    private boolean hasRenaming;
    private int read;

    SharedCells(GridLine line, GridLine parallel) {
        this.line = line;
        this.parallel = parallel;
    }

    /** The places that a new cell of the line and its neighbour on the parallel must be tested against. */
    ObjectArrayList<int[]> toTest(int[] cell, int[] neighbour, StepBudget budget) {
        budget.spend(line.entries.size() - read);
        for (; read < line.entries.size(); read++) {
            Entry entry = line.entries.get(read);
            Entry corner = parallel.at(entry.crossing());
            if (corner != null) {
                add(entry.tokens(), corner.tokens());
            }
        }
        return Renaming.holds(cell, neighbour) ? withOneRenaming : all;
    }

    private void add(int[] onLine, int[] onParallel) {
        all.add(onLine);
        all.add(onParallel);
        boolean renaming = Renaming.holds(onLine, onParallel);
        if (!(renaming && hasRenaming)) {
            withOneRenaming.add(onLine);
            withOneRenaming.add(onParallel);
        }
        hasRenaming |= renaming;
    }
}

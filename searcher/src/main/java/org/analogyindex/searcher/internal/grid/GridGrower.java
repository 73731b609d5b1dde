package org.analogyindex.searcher.internal.grid;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntMaps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.grid.GridLine.Entry;
import org.analogyindex.searcher.internal.ids.IdReader;

/** Grows a grid greedily, the fullest line first, until nothing fits or a budget is spent. Not thread-safe. */
final class GridGrower {
    // The usual budget of one grid. A step is about one signature lookup.
    private static final long STEPS = 40_000_000;
    private static final int STEPS_A_CANDIDATE = 30;

    /** A grid that is cut short in any case stops after a round that added less than one cell in so many. */
    private static final int LEAST_GAIN = 200;

    /** How many first cells of a line are tried, in the hope of a fuller line. */
    private static final int ANCHORS = 8;

    private static final Comparator<Candidate> FULLEST_FIRST = (x, y) -> x.share != y.share
            ? Double.compare(y.share, x.share)
            : x.votes != y.votes
                    ? Integer.compare(y.votes, x.votes)
                    : x.axis != y.axis ? Integer.compare(x.axis, y.axis) : Long.compare(x.offset, y.offset);

    private final IdReader context;
    private final SignatureTable table;
    private final GrowingGrid grid;
    private final double minSaturation;
    private final LineCandidates candidates;
    private final StepBudget work;

    /**
     * A line to try.
     *
     * @param share a bound on the share of its cells that are filled: from its votes, or once counted from lookups
     */
    private record Candidate(int axis, long offset, int votes, double share, boolean counted) {}

    private record Match(int sentence, GridLine crossing) {}

    GridGrower(IdReader context, SignatureTable table, GrowingGrid grid, GridQuery query) {
        this.context = context;
        this.table = table;
        this.grid = grid;
        minSaturation = query.minSaturation();
        candidates = new LineCandidates(context, table, grid, query.effort());
        work = new StepBudget(STEPS * query.effort());
    }

    /** Grows the grid, and returns whether it is known that nothing more fits. */
    boolean run() {
        long inAnalogies = context.index().statistics().analogies().sentencesInAnalogy();
        boolean worthAnotherRound;
        do {
            int before = grid.cells().size();
            candidates.gather();
            addLines();
            fillHoles();
            if (grid.cells().size() == inAnalogies) {
                return true; // Every cell is in an analogy, so no sentence is left that could fit, whatever was spent.
            }
            int gained = grid.cells().size() - before;
            worthAnotherRound = gained > (candidates.isComplete() ? 0 : before / LEAST_GAIN);
        } while (worthAnotherRound && !work.isSpent());
        return !work.isSpent() && candidates.isComplete();
    }

    private void addLines() {
        Queue<Candidate> queue = new PriorityQueue<>(FULLEST_FIRST);
        for (int axis = GridLine.ROW; axis <= GridLine.COLUMN; axis++) {
            int needed = needed(axis);
            work.spend(candidates.votes(axis).size());
            for (Long2IntMap.Entry each : Long2IntMaps.fastIterable(candidates.votes(axis))) {
                int votes = each.getIntValue();
                if (votes >= needed) {
                    queue.add(new Candidate(axis, each.getLongKey(), votes, share(axis, votes), false));
                }
            }
        }
        for (Candidate next = queue.poll(); next != null && work.spend(STEPS_A_CANDIDATE); next = queue.poll()) {
            Deadline.check();
            int needed = needed(next.axis);
            List<Match> matches = next.votes < needed ? List.of() : matches(next.axis, next.offset);
            if (matches.size() < needed) {
                continue;
            }
            double share = share(next.axis, matches.size());
            if (!next.counted && share != next.share) {
                queue.add(new Candidate(next.axis, next.offset, next.votes, share, true));
                continue;
            }
            GridLine line = fullest(next, matches);
            if (line.entries.size() >= needed) {
                grid.add(line);
                if (line.entries.size() == matches.size()) {
                    candidates.votes(next.axis).remove(next.offset); // No sentence is left for another such line.
                }
            }
        }
    }

    private double share(int axis, int cells) {
        return Math.min(1, (double) cells / grid.lines(1 - axis).size());
    }

    /** The fewest cells that a new line must have. */
    private int needed(int axis) {
        double area = (grid.lines(axis).size() + 1.0) * grid.lines(1 - axis).size();
        int filled = grid.cells().size();
        int cells = Math.max(2, (int) (minSaturation * area) - filled);
        return (filled + cells) / area < minSaturation ? cells + 1 : cells;
    }

    /** The sentences outside the grid that have the signature of a cell of a new line. */
    private List<Match> matches(int axis, long offset) {
        List<Match> matches = new ArrayList<>();
        work.spend(grid.lines(1 - axis).size());
        for (GridLine crossing : grid.lines(1 - axis)) {
            for (int id = table.first(offset + crossing.offset); id >= 0; id = table.next(id)) {
                if (!grid.holds(id)) {
                    matches.add(new Match(id, crossing));
                }
            }
        }
        return matches;
    }

    private GridLine fullest(Candidate candidate, List<Match> matches) {
        work.spend((long) STEPS_A_CANDIDATE * matches.size());
        List<Entry> entries = new ArrayList<>(matches.size());
        for (Match match : matches) {
            entries.add(new Entry(match.sentence(), context.tokenIds(match.sentence()), match.crossing()));
        }
        GridLine best = lineFrom(candidate, entries.get(0), entries);
        for (int i = 1; i < entries.size() && !work.isSpent(); i++) {
            int size = best.entries.size();
            if (size >= 2 && (size == entries.size() || i >= ANCHORS)) {
                break;
            }
            if (size < 2 || !best.entries.contains(entries.get(i))) {
                GridLine line = lineFrom(candidate, entries.get(i), entries);
                best = line.entries.size() > size ? line : best;
            }
        }
        return best;
    }

    /** The line that has one given cell, and each other that then fits. */
    private GridLine lineFrom(Candidate candidate, Entry anchor, List<Entry> entries) {
        GridLine line = new GridLine(candidate.axis, grid.lines(candidate.axis).size(), candidate.offset);
        line.put(anchor);
        IntSet used = new IntOpenHashSet(new int[] {anchor.sentence()});
        for (int i = 0; i < entries.size() && work.spend(1); i++) {
            Entry entry = entries.get(i);
            if (line.at(entry.crossing()) == null && !used.contains(entry.sentence()) && grid.fits(line, entry, work)) {
                line.put(entry);
                used.add(entry.sentence());
            }
        }
        return line;
    }

    /** A cell that was in no rectangle when its lines were added may be in one now. */
    private void fillHoles() {
        for (GridLine row : grid.lines(GridLine.ROW)) {
            if (!work.spend(grid.lines(GridLine.COLUMN).size())) {
                return;
            }
            for (GridLine column : grid.lines(GridLine.COLUMN)) {
                int first = row.at(column) == null ? table.first(row.offset + column.offset) : -1;
                for (int id = first; id >= 0; id = table.next(id)) {
                    if (!grid.holds(id) && row.at(column) == null) {
                        Entry entry = new Entry(id, context.tokenIds(id), column);
                        if (grid.fits(row, entry, work)) {
                            grid.fill(row, entry);
                        }
                    }
                }
            }
        }
    }
}

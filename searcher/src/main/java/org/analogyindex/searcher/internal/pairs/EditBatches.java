package org.analogyindex.searcher.internal.pairs;

import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.result.EditCount;
import org.jspecify.annotations.Nullable;

/**
 * Counts and sorts the edits of short sides, a batch at a time. On a small corpus one batch has them all. On a large
 * one, the first page does not wait for millions of edits. Batches end by work and not by time, so their order is the
 * same on any machine. Not thread-safe.
 */
final class EditBatches {
    // Work is counted in signature lookups. Each of the first few batches has four times that of the one before.
    private static final long FIRST_WORK = 6_000_000;
    private static final int GROWING_BATCHES = 2;
    private static final int PAIR_WORK = 100;
    private static final int EDIT_WORK = 1000;

    private final ShortSideEdits walk;
    private int made;
    private boolean atTies;

    /** The batch that is being given, and how many of its edits have been. */
    private @Nullable SortedPairs current;

    private int given;

    EditBatches(IdReader context, EditFilter filter) {
        walk = new ShortSideEdits(context, filter);
    }

    /** The next edit with its count, or null after the last. */
    @Nullable
    EditCount next(PairTexts texts) {
        if (current == null || (given > 0 && given == current.edits())) {
            try (PairBudget budget = new PairBudget()) {
                current = gather(budget).build();
            }
            given = 0;
        }
        return given < current.edits() ? texts.count(current, given++) : null;
    }

    /** The next batch, which after the last is empty. */
    private SortedPairs.Builder gather(PairBudget budget) {
        long allowed = FIRST_WORK << (2 * Math.min(made++, GROWING_BATCHES));
        SortedPairs.Builder batch = new SortedPairs.Builder(budget);
        long lookupsBefore = walk.lookups();
        for (long work = 0; work + walk.lookups() - lookupsBefore < allowed; ) {
            EditPairs pairs = atTies ? walk.nextTied() : walk.next();
            if (pairs != null) {
                batch.add(pairs);
                work += EDIT_WORK + (long) PAIR_WORK * pairs.size();
            } else if (atTies) {
                break;
            } else {
                atTies = true;
                work += work == 0 ? 0 : walk.tieWork(); // An empty batch would end the listing.
            }
        }
        return batch;
    }
}

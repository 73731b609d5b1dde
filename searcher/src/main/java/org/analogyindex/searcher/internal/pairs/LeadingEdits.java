package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.analogyindex.searcher.pairs.EditQuery;

/**
 * The commonest edits of a query that has too many pairs to wait for. An edit with many pairs makes many analogies, so the
 * index stores a large ratio class for it. The edits of the largest classes are therefore counted, each exactly, and those
 * are given whose counts are well above the size of any class that was not reached. If they are too few for a
 * page, the commonest of the smallest edits join them.
 */
final class LeadingEdits {
    // Work is counted, not timed, so that the result is the same on any machine.
    private static final int MOST_CLASSES = 20_000;
    private static final long MOST_LOOKUPS = 5_000_000;

    /** An edit seldom has more than so many times the pairs of its largest stored class. */
    private static final int MARGIN = 2;

    private static final int PAGE = 30;

    private LeadingEdits() {}

    /** The pairs of the edits of at most four tokens that lead among those that a filter accepts. */
    static SortedPairs of(IdReader context, EditFilter filter, FoundPairs found) {
        TokenTable tokens = context.tokenTable();
        PairFinder finder = new PairFinder(context);
        RatioCursor classes = RatioCursor.all(context, 1);
        Map<TokenEdit, EditPairs> counted = new LinkedHashMap<>();
        for (int read = 0; read < MOST_CLASSES && finder.lookups() < MOST_LOOKUPS && classes.nextSize() > 0; read++) {
            IntList pair = context.pairsOf(Objects.requireNonNull(classes.nextKey()), 1);
            TokenEdit stored = TokenEdit.between(context.tokenIds(pair.getInt(0)), context.tokenIds(pair.getInt(1)));
            for (TokenEdit edit : List.of(stored, stored.mirrored())) {
                if (edit.size() <= EditQuery.SMALL_EDIT && filter.accepts(edit, tokens)) {
                    counted.computeIfAbsent(edit, finder::pairsOf);
                }
            }
        }
        int least = MARGIN * (classes.nextSize() + 1);
        counted.values().removeIf(pairs -> pairs.size() <= least);
        SortedPairs smallest = counted.size() < PAGE ? found.soonest() : null;
        for (int edit = 0; smallest != null && edit < Math.min(PAGE, smallest.edits()); edit++) {
            FoundPairs.Row pair = smallest.example(edit);
            counted.computeIfAbsent(
                    TokenEdit.between(context.tokenIds(pair.first()), context.tokenIds(pair.second())),
                    finder::pairsOf);
        }
        try (PairBudget budget = new PairBudget()) {
            SortedPairs.Builder leading = new SortedPairs.Builder(budget);
            counted.values().forEach(leading::add);
            return leading.build();
        }
    }
}

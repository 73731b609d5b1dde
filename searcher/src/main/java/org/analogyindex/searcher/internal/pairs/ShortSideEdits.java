package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.searcher.internal.ids.AnalogyWalk;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioClass;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.jspecify.annotations.Nullable;

/**
 * Walks the edits of the short sides, each once and with all its pairs, from the largest stored ratio class down. That is
 * only roughly the order of their counts, since a ratio class has one distance, and lacks the pairs that are in no analogy.
 * Not thread-safe.
 */
final class ShortSideEdits {
    /** So many ratio classes are read ahead at first, and at most. The pairs of their edits are found on all cores. */
    private static final int FEWEST_AHEAD = 8;

    private static final int MOST_AHEAD = 2048;

    private final IdReader context;
    private final TokenTable tokens;

    private final EditFilter filter;
    private final Set<TokenEdit> seen = new HashSet<>();
    private final RatioCursor classes;
    private final AnalogyWalk analogies;
    private final Queue<PairFinder> idleFinders = new ConcurrentLinkedQueue<>();
    private final Deque<Counted> ahead = new ArrayDeque<>();
    private int classesRead;
    private long lookups;
    private long tieWork;

    /** An edit's pairs, with the lookups that found them. */
    private record Counted(EditPairs pairs, long lookups) {}

    /** Only the edits that pass a filter are searched for. It must not depend on an edit's direction. */
    ShortSideEdits(IdReader context, EditFilter filter) {
        this.context = context;

        this.filter = filter;
        tokens = context.tokenTable();
        classes = RatioCursor.all(context, 1);
        IdReader own = context.index().newReader(); // The walk needs scratch space of its own.
        analogies = new AnalogyWalk(own, RatioCursor.all(own, 1)::next);
    }

    /** The next edit, or null after the last. It goes from the shorter sentence, or else from the earlier. */
    @Nullable
    EditPairs next() {
        if (ahead.isEmpty()) {
            findPairsOf(nextEdits());
        }
        return take();
    }

    /** The new edits of some more classes. There is at least one, if any is left. */
    private List<TokenEdit> nextEdits() {
        List<TokenEdit> edits = new ArrayList<>();
        int end = classesRead + Math.min(MOST_AHEAD, FEWEST_AHEAD + classesRead / FEWEST_AHEAD);
        for (; (edits.isEmpty() || classesRead < end) && classes.nextSize() > 0; classesRead++) {
            RatioClass stored = Objects.requireNonNull(classes.next());
            TokenEdit edit = TokenEdit.between(stored.firstTokens(0), stored.secondTokens(0));
            TokenEdit forward = stored.readsForward() ? edit : edit.mirrored();
            tieWork += (long) stored.size() * stored.size() / 2;
            if (isNew(forward)) {
                edits.add(forward);
            }
        }
        return edits;
    }

    private void findPairsOf(List<TokenEdit> edits) {
        Counted[] found = new Counted[edits.size()];
        Parallel.run(Parallel.allCores(), found.length, () -> i -> {
            PairFinder finder = Objects.requireNonNullElseGet(
                    idleFinders.poll(), () -> new PairFinder(context.index().newReader()));
            long before = finder.lookups();
            found[i] = new Counted(finder.pairsOf(edits.get(i)), finder.lookups() - before);
            idleFinders.add(finder);
        });
        Collections.addAll(ahead, found);
    }

    private @Nullable EditPairs take() {
        Counted next = ahead.poll();
        lookups += next == null ? 0 : next.lookups;
        return next == null ? null : next.pairs;
    }

    /** The {@linkplain PairFinder#lookups lookups} for the edits that have been given. */
    long lookups() {
        return lookups;
    }

    /**
     * Once {@link #next} has ended, the further edits that are short sides only in a tie, or null after the last. If both
     * ratios of an analogy have one distance, both are short sides, but only A:B need be stored.
     */
    @Nullable
    EditPairs nextTied() {
        while (analogies.next()) {
            if (analogies.across() == analogies.within()) {
                TokenEdit edit = TokenEdit.between(context.tokenIds(analogies.a()), context.tokenIds(analogies.c()));
                TokenEdit forward = edit.removed().length > edit.added().length ? edit.mirrored() : edit;
                if (isNew(forward)) {
                    findPairsOf(List.of(forward));
                    return take();
                }
            }
        }
        return null;
    }

    /** How many distances {@link #nextTied} has to measure in all, for the ratio classes that were read so far. */
    long tieWork() {
        return tieWork;
    }

    private boolean isNew(TokenEdit edit) {
        return !seen.contains(edit.mirrored())
                && !seen.contains(edit)
                && filter.accepts(edit, tokens)
                && seen.add(edit);
    }
}

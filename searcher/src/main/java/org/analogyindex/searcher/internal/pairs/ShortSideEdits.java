package org.analogyindex.searcher.internal.pairs;

import java.util.HashSet;
import java.util.Set;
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
    private final IdReader context;
    private final TokenTable tokens;
    private final PairFinder finder;
    private final EditFilter filter;
    private final Set<TokenEdit> seen = new HashSet<>();
    private final RatioCursor classes;
    private final AnalogyWalk analogies;
    private long tieWork;

    /** Only the edits that pass a filter are searched for. It must not depend on an edit's direction. */
    ShortSideEdits(IdReader context, PairFinder finder, EditFilter filter) {
        this.context = context;
        this.finder = finder;
        this.filter = filter;
        tokens = context.tokenTable();
        classes = RatioCursor.all(context, 1);
        IdReader own = context.index().newReader(); // The walk and the finder each need their scratch space.
        analogies = new AnalogyWalk(own, RatioCursor.all(own, 1)::next);
    }

    /** The next edit, or null after the last. It goes from the shorter sentence, or else from the earlier. */
    @Nullable
    EditPairs next() {
        for (RatioClass stored = classes.next(); stored != null; stored = classes.next()) {
            TokenEdit edit = TokenEdit.between(stored.firstTokens(0), stored.secondTokens(0));
            TokenEdit forward = stored.readsForward() ? edit : edit.mirrored();
            tieWork += (long) stored.size() * stored.size() / 2;
            if (isNew(forward)) {
                return finder.pairsOf(forward);
            }
        }
        return null;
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
                    return finder.pairsOf(forward);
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

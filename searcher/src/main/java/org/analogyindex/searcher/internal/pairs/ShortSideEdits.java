package org.analogyindex.searcher.internal.pairs;

import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Predicate;
import org.analogyindex.searcher.internal.query.ClassParts;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.jspecify.annotations.Nullable;

/**
 * Walks the edits of the stored short sides, each once and with all its pairs, from the largest stored class down. That
 * is only roughly the order of their counts, since a stored class has one distance, and lacks the pairs that are in no
 * analogy. Not thread-safe.
 */
final class ShortSideEdits {
    private final QueryContext context;
    private final PairFinder finder;
    private final Predicate<CountDifference> wanted;
    private final Set<String> seen = new HashSet<>();
    private Iterator<RatioClass> classes = Collections.emptyIterator();
    private ClassParts keys;
    private @Nullable TiedSides ties;
    private long tieWork;

    /** Only the edits that pass a test are searched for. The test must not depend on an edit's direction. */
    ShortSideEdits(QueryContext context, PairFinder finder, Predicate<CountDifference> wanted) {
        this.context = context;
        this.finder = finder;
        this.wanted = wanted;
        keys = new ClassParts(context.store(), 1);
    }

    /** The next edit, or null after the last. It goes from the shorter sentence, or else from the earlier. */
    @Nullable
    EditPairs next() {
        for (RatioClass stored = nextClass(); stored != null; stored = nextClass()) {
            CountDifference edit = CountDifference.between(context, stored.first(0), stored.second(0));
            CountDifference forward = readsForward(stored) ? edit : edit.mirrored();
            tieWork += (long) stored.size() * stored.size() / 2;
            if (isNew(forward)) {
                return finder.pairsOf(forward);
            }
        }
        return null;
    }

    /** Once {@link #next} has ended, the further edits that are short sides only in a tie, or null after the last. */
    @Nullable
    EditPairs nextTied() {
        if (ties == null) {
            keys = new ClassParts(context.store(), 1);
            ties = new TiedSides(context, this::nextClass);
        }
        for (CountDifference edit = ties.next(); edit != null; edit = ties.next()) {
            if (isNew(edit)) {
                return finder.pairsOf(edit);
            }
        }
        return null;
    }

    /** How many distances {@link #nextTied} has to measure in all, for the classes that were read so far. */
    long tieWork() {
        return tieWork;
    }

    private boolean isNew(CountDifference edit) {
        return wanted.test(edit) && !seen.contains(name(edit.mirrored())) && seen.add(name(edit));
    }

    private @Nullable RatioClass nextClass() {
        for (RatioKey key; !classes.hasNext() && (key = keys.nextClass()) != null; ) {
            classes = RatioClass.read(context, key).iterator();
        }
        return classes.hasNext() ? classes.next() : null;
    }

    private static boolean readsForward(RatioClass stored) {
        int growth = stored.secondTokens(0).length - stored.firstTokens(0).length;
        int earliestFirst = Integer.MAX_VALUE;
        int earliestSecond = Integer.MAX_VALUE;
        for (int pair = 0; pair < stored.size(); pair++) {
            earliestFirst = Math.min(earliestFirst, stored.first(pair));
            earliestSecond = Math.min(earliestSecond, stored.second(pair));
        }
        return growth == 0 ? earliestFirst <= earliestSecond : growth > 0;
    }

    /** One string is a fraction of the size of two lists, and no token holds a tab or a line end. */
    private static String name(CountDifference edit) {
        return String.join("\t", edit.removed()) + "\n" + String.join("\t", edit.added());
    }
}

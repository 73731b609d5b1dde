package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.QueryContextPool;
import org.jspecify.annotations.Nullable;

/** Finds all pairs of an exact edit, or of each edit that fits a pattern. Keep one for many edits. Not thread-safe. */
public final class PairFinder {
    private static final int[] NONE = {};

    /** One lookup in the index costs about as much as putting this many signatures in a table. */
    private static final int LOOKUP_COST = 64;

    private final QueryContext context;
    private final IndexedTokens tokens;
    private final Supplier<SignatureTable> loader;
    private @Nullable SignatureTable table;
    private long lookups;

    /** A finder that asks for the table of all signatures only once it has enough to look up. */
    public PairFinder(QueryContext context, Supplier<SignatureTable> signatures) {
        this.context = context;
        tokens = new IndexedTokens(context);
        loader = signatures;
    }

    /** A finder that loads a table of its own, if it needs one. */
    public PairFinder(QueryContext context) {
        this(context, new QueryContextPool(context.store())::signatures);
    }

    /**
     * The edits that a written edit or pattern matches, each with its pairs. The first reading that has any is taken.
     *
     * @throws org.analogyindex.core.BadInputException if it cannot be read
     */
    public List<EditPairs> matching(String written) {
        for (EditPattern reading : new EditSyntax(context).readings(written)) {
            List<EditPairs> found = matching(reading);
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    private List<EditPairs> matching(EditPattern pattern) {
        List<EditPairs> found = new ArrayList<>();
        Consumer<String> search = stem -> {
            CountDifference edit = pattern.with(stem);
            // A stem that makes tokens cancel, as "tea" does in tea>*, gives another kind of edit.
            if (edit.size() == pattern.size()) {
                EditPairs pairs = pairsOf(edit);
                if (pairs.size() > 0) {
                    found.add(pairs);
                }
            }
        };
        TokenPattern starred = pattern.narrowest();
        if (starred == null) {
            search.accept("");
        } else {
            tokens.forEachStem(starred, stem -> {
                if (!stem.isEmpty()) {
                    search.accept(stem);
                }
            });
        }
        return found;
    }

    /** Every pair of sentences with this edit. */
    public EditPairs pairsOf(CountDifference edit) {
        // In every pair, A holds each removed token and B each added one. So the rarest of them leads to all pairs.
        IndexedTokens.Holders going = tokens.rarest(edit.removed());
        IndexedTokens.Holders coming = tokens.rarest(edit.added());
        boolean fromFirst = coming == null || (going != null && going.count <= coming.count);
        IndexedTokens.Holders pivot = fromFirst ? going : coming;
        int[] holders =
                pivot == null ? IntStream.range(0, context.store().size()).toArray() : pivot.sentences();
        long change = context.signatureOf(edit.added()) - context.signatureOf(edit.removed());
        lookups += holders.length;
        if (table == null && lookups * LOOKUP_COST > context.store().size()) {
            table = loader.get();
        }
        Collector collector = new Collector(edit);
        for (int holder : holders) {
            for (int other : sentencesAt(holder, fromFirst ? change : -change)) {
                if (pivot != null || holder < other) {
                    collector.offer(fromFirst ? holder : other, fromFirst ? other : holder);
                }
            }
        }
        return collector.pairs;
    }

    /** How many signatures it has looked up so far: a measure of its work that is the same on any machine. */
    long lookups() {
        return lookups;
    }

    /** The sentences whose signature differs from this one's by so much, in order. */
    private int[] sentencesAt(int sentence, long change) {
        if (table == null) {
            return context.signatures().sentencesWith(context.signatures().of(sentence) + change);
        }
        int last = table.first(table.signature(sentence) + change);
        if (last < 0) {
            return NONE;
        }
        IntArrayList found = new IntArrayList(2);
        for (int other = last; other >= 0; other = table.next(other)) {
            found.add(other);
        }
        int[] sorted = found.toIntArray();
        Arrays.sort(sorted);
        return sorted;
    }

    /** Keeps the candidates that really have the edit, since signatures can match by chance. */
    private final class Collector {
        private final EditPairs pairs;
        private int[] modelFirst = NONE;
        private int[] modelSecond = NONE;

        Collector(CountDifference edit) {
            pairs = new EditPairs(edit);
        }

        // The first pair is checked by its text, and the others against its token ids, which is much quicker.
        void offer(int first, int second) {
            int[] x = context.tokens().of(first);
            int[] y = context.tokens().of(second);
            if (pairs.size() == 0) {
                if (!CountDifference.between(context, first, second).equals(pairs.edit())) {
                    return;
                }
                modelFirst = x;
                modelSecond = y;
            } else if (!context.scratch().countCheck().holds(modelFirst, modelSecond, x, y)) {
                return;
            }
            pairs.add(first, second, context.scratch().fromA().from(x).to(y));
        }
    }
}

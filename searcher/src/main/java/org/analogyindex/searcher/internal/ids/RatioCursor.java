package org.analogyindex.searcher.internal.ids;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.jspecify.annotations.Nullable;

/**
 * Steps through ratio classes that the index stores, the largest first. It gives each as its key, which costs nearly
 * nothing, or read into memory and checked. Not thread-safe.
 */
public final class RatioCursor {
    /** The sentences of so many pairs fit the processor's cache. */
    private static final int PAIRS_IN_A_PART = 400;

    private static final Comparator<RatioKey> LARGEST_FIRST = Comparator.comparingInt((RatioKey key) -> -key.size())
            .thenComparingInt(RatioKey::distance)
            .thenComparingLong(RatioKey::signature);

    private final IdReader context;
    private final UnaryOperator<@Nullable RatioKey> successor;
    private @Nullable RatioKey nextKey;

    /** What is left of the last key that was read. It has several ratio classes only if signatures match by chance. */
    private Iterator<RatioClass> ofLastKey = Collections.emptyIterator();

    private RatioCursor(IdReader context, @Nullable RatioKey first, UnaryOperator<@Nullable RatioKey> successor) {
        this.context = context;
        this.successor = successor;
        nextKey = first;
    }

    /** All that have at least so many pairs. */
    public static RatioCursor all(IdReader context, int minSize) {
        UnaryOperator<@Nullable RatioKey> ifLarge = key -> key != null && key.size() >= minSize ? key : null;
        return new RatioCursor(
                context,
                ifLarge.apply(context.ratios().largest(Integer.MAX_VALUE)),
                key -> ifLarge.apply(context.ratios().after(key)));
    }

    /** Those in which a sentence has a pair. */
    public static RatioCursor around(IdReader context, int sentence) {
        Set<RatioKey> keys = new TreeSet<>(LARGEST_FIRST);
        context.forEachSide(sentence, side -> {
            keys.add(side.key());
            return true;
        });
        return of(context, keys);
    }

    /** Those with these keys, which a cursor on any thread may have given. */
    public static RatioCursor of(IdReader context, Collection<RatioKey> keys) {
        Iterator<RatioKey> each = keys.iterator();
        Supplier<@Nullable RatioKey> following = () -> each.hasNext() ? each.next() : null;
        return new RatioCursor(context, following.get(), key -> following.get());
    }

    /** The number of pairs under the next key, or 0 if none is left. */
    public int nextSize() {
        return nextKey == null ? 0 : nextKey.size();
    }

    /** The next key, or null after the last. */
    public @Nullable RatioKey nextKey() {
        RatioKey key = nextKey;
        if (key != null) {
            nextKey = successor.apply(key);
        }
        return key;
    }

    /** The next ratio class, or null after the last. */
    public @Nullable RatioClass next() {
        for (RatioKey key; !ofLastKey.hasNext() && (key = nextKey()) != null; ) {
            ofLastKey = RatioClass.read(context, key).iterator();
        }
        return ofLastKey.hasNext() ? ofLastKey.next() : null;
    }

    /** The next few keys, as one thread's turn, or null after the last. */
    @Nullable
    List<RatioKey> nextPart() {
        List<RatioKey> keys = new ArrayList<>();
        int pairs = 0;
        for (RatioKey key; pairs < PAIRS_IN_A_PART && (key = nextKey()) != null; pairs += key.size()) {
            keys.add(key);
        }
        return keys.isEmpty() ? null : keys;
    }
}

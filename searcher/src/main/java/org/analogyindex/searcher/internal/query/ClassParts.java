package org.analogyindex.searcher.internal.query;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.RatioReader;
import org.jspecify.annotations.Nullable;

/** Deals out the stored classes, the largest first: one at a time, or in parts for a thread to work on. Thread-safe. */
public final class ClassParts {
    /** The sentences of so many pairs fit the processor's cache. */
    private static final int PAIRS_IN_A_PART = 400;

    private final RatioReader ratios;
    private final int minSize;
    private @Nullable RatioKey next;

    /** The classes of at least so many pairs. */
    public ClassParts(IndexStore store, int minSize) {
        this.minSize = minSize;
        ratios = store.fields().ratios();
        next = ratios.largest(Integer.MAX_VALUE);
    }

    /** The classes that are left, in turn. */
    public Iterable<RatioKey> rest() {
        return () -> LazyStreams.until(this::nextClass).iterator();
    }

    /** The number of pairs in the next class, or 0 if none is left. */
    public synchronized int nextSize() {
        return next == null || next.size() < minSize ? 0 : next.size();
    }

    /** The next class, or null after the last. */
    public synchronized @Nullable RatioKey nextClass() {
        RatioKey key = nextSize() == 0 ? null : next;
        next = key == null ? null : ratios.after(key);
        return key;
    }

    /** The next few classes, or none after the last. */
    public synchronized List<RatioKey> nextPart() {
        List<RatioKey> keys = new ArrayList<>();
        int pairs = 0;
        for (RatioKey key; pairs < PAIRS_IN_A_PART && (key = nextClass()) != null; pairs += key.size()) {
            keys.add(key);
        }
        return keys;
    }
}

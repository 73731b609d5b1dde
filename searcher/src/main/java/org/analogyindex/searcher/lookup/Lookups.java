package org.analogyindex.searcher.lookup;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.analogyindex.core.layout.IndexStore;

/** Lends each caller a {@link Lookup} of its own, and keeps it for the next. Thread-safe. */
public final class Lookups {
    private final IndexStore store;
    private final Queue<Lookup> idle = new ConcurrentLinkedQueue<>();

    public Lookups(IndexStore store) {
        this.store = store;
    }

    /** Runs a question. A lookup that a failure may have left half-way is dropped. */
    public <T> T with(Function<Lookup, T> question) {
        Lookup lookup = idle.poll();
        if (lookup == null) {
            lookup = new Lookup(store);
        }
        T answer = question.apply(lookup);
        idle.add(lookup);
        return answer;
    }
}

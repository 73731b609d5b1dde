package org.analogyindex.searcher.lookup;

import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.analogyindex.core.layout.IndexStore;
import org.analogyindex.core.search.SignatureTable;
import org.jspecify.annotations.Nullable;

/** Lends each caller a {@link Lookup} of its own, and keeps it for the next. Thread-safe. */
public final class Lookups {
    private final IndexStore store;
    private final Queue<Lookup> idle = new ConcurrentLinkedQueue<>();
    private @Nullable SignatureTable signatures;

    public Lookups(IndexStore store) {
        this.store = store;
    }

    /** The sentences by signature, for questions that make millions of lookups. It is loaded on first use. */
    public synchronized SignatureTable signatures() {
        if (signatures == null) {
            long[] all = new long[store.size()];
            Arrays.setAll(all, store.fields().signatures()::of);
            signatures = new SignatureTable(all);
        }
        return signatures;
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

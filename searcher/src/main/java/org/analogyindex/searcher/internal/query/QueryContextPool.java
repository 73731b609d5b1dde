package org.analogyindex.searcher.internal.query;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.jspecify.annotations.Nullable;

/** Lends each caller a {@link QueryContext} of its own, and keeps it for the next. Thread-safe. */
public final class QueryContextPool {
    private final IndexStore store;
    private final Queue<QueryContext> idle = new ConcurrentLinkedQueue<>();
    private @Nullable SignatureTable signatures;

    public QueryContextPool(IndexStore store) {
        this.store = store;
    }

    /** The sentences by signature, for questions that make millions of lookups. It is loaded on first use. */
    public synchronized SignatureTable signatures() {
        if (signatures == null) {
            signatures = new SignatureTable(store.loadSignatures());
        }
        return signatures;
    }

    /** Runs a question. If it fails, its context is dropped, and damage is named if that is the cause. */
    public <T> T with(Function<QueryContext, T> question) {
        try {
            QueryContext context = Objects.requireNonNullElseGet(idle.poll(), () -> new QueryContext(store));
            T answer = question.apply(context);
            idle.add(context);
            return answer;
        } catch (RuntimeException e) {
            if (!(e instanceof BadInputException)) {
                store.verifyChecksums();
            }
            throw e;
        }
    }
}

package org.analogyindex.searcher.internal.pairs;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what the last few searches found while memory allows, so that each later page of a listing does not search
 * again. An answer must not change. Thread-safe.
 */
final class RecentAnswers<Q, A> {
    private static final int KEPT = 4;

    /** In the order of their last use. */
    private final Map<Q, SoftReference<A>> answers = new LinkedHashMap<>(2 * KEPT, 1, true);

    /** The answer that was kept, or else a new one. No lock is held during a search. */
    A get(Q query, Supplier<A> search) {
        A answer = kept(query);
        if (answer == null) {
            answer = search.get();
            keep(query, answer);
        }
        return answer;
    }

    private synchronized @Nullable A kept(Q query) {
        SoftReference<A> answer = answers.get(query);
        return answer == null ? null : answer.get();
    }

    private synchronized void keep(Q query, A answer) {
        answers.put(query, new SoftReference<>(answer));
        if (answers.size() > KEPT) {
            answers.remove(answers.keySet().iterator().next());
        }
    }
}

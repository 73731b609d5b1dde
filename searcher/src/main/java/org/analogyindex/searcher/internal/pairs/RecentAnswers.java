package org.analogyindex.searcher.internal.pairs;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.analogyindex.searcher.pairs.EditQuery;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the answers to the last few queries while memory allows, since a reader goes back and forth between a list of
 * edits, its pages and the pairs of each. Thread-safe.
 */
final class RecentAnswers {
    private static final int KEPT = 4;

    /** In the order of their last use. */
    private final Map<EditQuery, SoftReference<SortedPairs>> answers = new LinkedHashMap<>(2 * KEPT, 1, true);

    /** The answer that was kept, or else a new one. No lock is held during a search. */
    SortedPairs get(EditQuery query, Supplier<SortedPairs> search) {
        SortedPairs answer = kept(query);
        if (answer == null) {
            answer = search.get();
            keep(query, answer);
        }
        return answer;
    }

    private synchronized @Nullable SortedPairs kept(EditQuery query) {
        SoftReference<SortedPairs> answer = answers.get(query);
        return answer == null ? null : answer.get();
    }

    private synchronized void keep(EditQuery query, SortedPairs answer) {
        answers.put(query, new SoftReference<>(answer));
        if (answers.size() > KEPT) {
            answers.remove(answers.keySet().iterator().next());
        }
    }
}

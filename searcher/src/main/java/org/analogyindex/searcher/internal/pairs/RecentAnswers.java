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
    private final Map<EditQuery, SoftReference<FoundPairs>> answers = new LinkedHashMap<>(2 * KEPT, 1, true);

    /** The answer that was kept, or else a new one. No lock is held during a search. */
    FoundPairs get(EditQuery query, Supplier<FoundPairs> search) {
        FoundPairs answer = kept(query);
        if (answer == null) {
            answer = search.get();
            keep(query, answer);
        }
        return answer;
    }

    private synchronized @Nullable FoundPairs kept(EditQuery query) {
        SoftReference<FoundPairs> answer = answers.get(query);
        return answer == null ? null : answer.get();
    }

    private synchronized void keep(EditQuery query, FoundPairs answer) {
        answers.put(query, new SoftReference<>(answer));
        if (answers.size() > KEPT) {
            answers.remove(answers.keySet().iterator().next());
        }
    }
}

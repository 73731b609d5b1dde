package org.analogyindex.searcher.internal.find;

import org.analogyindex.core.internal.Limits;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.searcher.result.Translations;

/** The part of a sentence's analogies that is wanted, as {@code AnalogyIndex.find} describes it. */
public record FindPage(long offset, int limit, int perEdit, Translations translations) {
    public FindPage {
        Page.check(offset, limit);
        Limits.requireRange("per_edit", perEdit, 1, Integer.MAX_VALUE);
    }
}

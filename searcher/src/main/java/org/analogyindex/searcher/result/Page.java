package org.analogyindex.searcher.result;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Limits;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a listing whose length is not known until it has been read.
 *
 * @param offset how many items come before this page
 * @param more whether any come after it
 * @param mask the mask under which sentences were matched, if the index has one
 */
public record Page<T>(
        long offset, List<T> items, boolean more, @Nullable String mask) {
    /** Opens a listing, reads one page of it, and closes it. */
    public static <T> Page<T> of(Supplier<Stream<T>> listing, long offset, int limit, @Nullable String mask) {
        check(offset, limit);
        try (Stream<T> all = listing.get()) {
            List<T> items = all.skip(offset).limit(limit + 1L).toList();
            boolean more = items.size() > limit;
            return new Page<>(offset, more ? items.subList(0, limit) : items, more, mask);
        }
    }

    /** Refuses bounds that no page can have. */
    public static void check(long offset, int limit) {
        Limits.requireRange("offset", offset, 0, Integer.MAX_VALUE);
        Limits.requireRange("limit", limit, 1, Integer.MAX_VALUE);
    }
}

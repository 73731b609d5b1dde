package org.analogyindex.core.internal.search;

import java.util.function.LongPredicate;

/**
 * Filters of the signatures of the last 1, 3, 7, 15... bags. A search that knows that a bag comes late can use a filter that
 * fits the cache. In a build, D is in a later group than its pivot's, and few bags follow a common pivot. Immutable.
 */
public final class LastBags {
    private final int count;
    private final long[][] filters;

    public LastBags(long[] signatures) {
        count = signatures.length;
        filters = new long[level(count) + 1][];
        for (int level = 0; level < filters.length; level++) {
            int keys = (int) Math.min(count, (1L << level) - 1);
            KeyFilter filter = new KeyFilter();
            filter.reset(keys);
            for (int bag = count - keys; bag < count; bag++) {
                KeyFilter.add(filter.words, KeyFilter.keyOf(signatures[bag]));
            }
            filters[level] = filter.words;
        }
    }

    /** The words of a {@link KeyFilter} that has every bag from this one on. */
    long[] from(int bag) {
        return filters[level(count - bag)];
    }

    /** True for the signature of every bag from this one on, and false for nearly all that no bag has. */
    public LongPredicate mayHoldFrom(int bag) {
        long[] words = from(bag);
        return signature -> KeyFilter.has(words, KeyFilter.keyOf(signature));
    }

    private static int level(int bags) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(bags);
    }
}

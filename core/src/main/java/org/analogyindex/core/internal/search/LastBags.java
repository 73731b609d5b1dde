package org.analogyindex.core.internal.search;

/**
 * Filters of the signatures of the last 1, 3, 7, 15... bags. D is in a later group than its pivot's, and most look-ups are
 * for common pivots, after which few bags are left. So most can use a filter that fits the cache. Immutable.
 */
final class LastBags {
    private final int count;
    private final long[][] filters;

    LastBags(long[] signatures) {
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

    private static int level(int bags) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(bags);
    }
}

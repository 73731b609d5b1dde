package org.analogyindex.core.internal.search;

/**
 * A sketch of each bag: 256 bits, one set for each of its tokens. A bag that lacks a token's bit lacks the token. The
 * sketches are stored on their side, one <em>column</em> for each bit, so that one word tests 64 bags. Immutable.
 */
final class SketchColumns {
    private static final int BITS = 256;
    /** The commonest tokens have a bit each to themselves, and the others share the rest. */
    private static final int OWN_BITS = 64;

    private final int types;
    private final long[][] columns;

    SketchColumns(TokenBags bags) {
        types = bags.types;
        columns = new long[BITS][(bags.count() >>> 6) + 1];
        for (int bag = 0; bag < bags.count(); bag++) {
            for (int token : bags.tokens[bag]) {
                of(token)[bag >>> 6] |= 1L << bag;
            }
        }
    }

    /** The bags that may hold a token, as a bit set. */
    long[] of(int token) {
        int fromTop = types - 1 - token;
        return columns[fromTop < OWN_BITS ? fromTop : OWN_BITS + token % (BITS - OWN_BITS)];
    }
}

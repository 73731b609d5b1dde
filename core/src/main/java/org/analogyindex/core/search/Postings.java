package org.analogyindex.core.search;

import java.util.Arrays;

/**
 * For each token, the bags that hold it, in order. Each such <em>entry</em> also names a range of later bags, its
 * <em>mates</em>: those with the same rarest token, the same counts of all tokens rarer than this one, and fewer of this
 * one. Every pair of bags that share their rarest token is thus in exactly one entry, that of its <em>pivot</em>: the
 * rarest token in which they differ.
 *
 * <p>Each bag also has a sketch of 256 bits, one set for each of its tokens. A bit that X has and Y lacks proves that
 * X - Y holds a token with that bit.
 */
final class Postings {
    static final int SKETCH_WORDS = 4;
    static final int SKETCH_BITS = 64 * SKETCH_WORDS;
    private static final int SHARED_BITS = SKETCH_BITS - 64;

    /** Token t has the entries from {@code start[t]} up to {@code start[t + 1]}. */
    final int[] start;

    final int[] bag;
    final int[] matesFrom;
    final int[] matesTo;
    final long[] sketches;

    Postings(Bags bags) {
        start = new int[bags.types + 1];
        sketches = new long[bags.count() * SKETCH_WORDS];
        int longest = 0;
        for (int b = 0; b < bags.count(); b++) {
            survey(b, bags.tokens[b]);
            longest = Math.max(longest, bags.tokens[b].length);
        }
        Arrays.parallelPrefix(start, Math::addExact);
        bag = new int[start[bags.types]];
        matesFrom = new int[bag.length];
        matesTo = new int[bag.length];
        // Going backwards, end[k] is the first later bag that does not share the current one's first k tokens.
        int[] end = new int[longest + 1];
        for (int b = bags.count() - 1; b >= 0; b--) {
            int[] tokens = bags.tokens[b];
            int shared = b + 1 < bags.count() ? Arrays.mismatch(tokens, bags.tokens[b + 1]) : 0;
            Arrays.fill(end, shared + 1, tokens.length + 1, b + 1);
            post(b, tokens, end);
        }
    }

    /** The sketch bit of a token. The 64 commonest have the last bits to themselves, so low bits are the telling ones. */
    int bit(int token) {
        int fromTop = start.length - 2 - token;
        return fromTop < 64 ? SKETCH_BITS - 1 - fromTop : token % SHARED_BITS;
    }

    /** The token that an entry belongs to. */
    int tokenOf(int entry) {
        int low = 0;
        for (int high = start.length - 1; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (start[middle] <= entry) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void survey(int b, int[] tokens) {
        for (int i = 0; i < tokens.length; i++) {
            if (i == 0 || tokens[i] != tokens[i - 1]) {
                start[tokens[i]]++;
                int bit = bit(tokens[i]);
                sketches[b * SKETCH_WORDS + (bit >>> 6)] |= 1L << bit;
            }
        }
    }

    private void post(int b, int[] tokens, int[] end) {
        for (int from = 0, to = 0; from < tokens.length; from = to) {
            while (to < tokens.length && tokens[to] == tokens[from]) {
                to++;
            }
            int entry = --start[tokens[from]];
            bag[entry] = b;
            matesFrom[entry] = end[to];
            matesTo[entry] = end[Math.max(from, 1)];
        }
    }
}

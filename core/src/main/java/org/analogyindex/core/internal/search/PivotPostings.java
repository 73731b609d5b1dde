package org.analogyindex.core.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * For each token, the bags that can be the first of a pair whose <em>pivot</em> it is: the rarest token in which the two
 * differ. Such an <em>entry</em> is either a bag whose rarest token this is, or a bag that has <em>mates</em>: later bags
 * with the same rarest token, the same counts of all tokens rarer than this one, and fewer of this one. By the order of
 * bags, the mates are a range. Every pair that shares its rarest token is thus in exactly one entry.
 *
 * <p>Each bag also has a sketch of 256 bits, one set for each of its tokens. A bit that X has and Y lacks proves that
 * X - Y holds a token with that bit.
 */
final class PivotPostings {
    static final int SKETCH_WORDS = 4;
    static final int SKETCH_BITS = 64 * SKETCH_WORDS;
    private static final int SHARED_BITS = SKETCH_BITS - 64;

    /** Token t has the entries from {@code start[t]} up to {@code start[t + 1]}, in the order of bags. */
    final int[] start;

    final int[] bag;
    final int[] matesFrom;
    final int[] matesTo;
    final long[] sketches;

    PivotPostings(TokenBags bags) {
        start = new int[bags.types + 1];
        sketches = new long[bags.count() * SKETCH_WORDS];
        int longest = Arrays.stream(bags.tokens)
                .mapToInt(tokens -> tokens.length)
                .max()
                .orElse(0);
        // Four numbers an entry: its token, its bag, and the bounds of its mates.
        IntArrayList entries = new IntArrayList();
        // Going backwards, end[k] is the first later bag that does not share the current one's first k tokens.
        int[] end = new int[longest + 1];
        for (int b = bags.count() - 1; b >= 0; b--) {
            int[] tokens = bags.tokens[b];
            int shared = b + 1 < bags.count() ? Arrays.mismatch(tokens, bags.tokens[b + 1]) : 0;
            Arrays.fill(end, shared + 1, tokens.length + 1, b + 1);
            survey(b, tokens, end, entries);
        }
        Arrays.parallelPrefix(start, Math::addExact);
        bag = new int[start[bags.types]];
        matesFrom = new int[bag.length];
        matesTo = new int[bag.length];
        for (int i = 0; i < entries.size(); i += 4) {
            int entry = --start[entries.getInt(i)];
            bag[entry] = entries.getInt(i + 1);
            matesFrom[entry] = entries.getInt(i + 2);
            matesTo[entry] = entries.getInt(i + 3);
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

    /** Sets a bag's sketch, and lists and counts its entries. */
    private void survey(int b, int[] tokens, int[] end, IntArrayList entries) {
        for (int from = 0, to = 0; from < tokens.length; from = to) {
            int token = tokens[from];
            while (to < tokens.length && tokens[to] == token) {
                to++;
            }
            sketches[b * SKETCH_WORDS + (bit(token) >>> 6)] |= 1L << bit(token);
            if (from == 0 || end[to] < end[from]) {
                start[token]++;
                entries.add(token);
                entries.add(b);
                entries.add(end[to]);
                entries.add(end[Math.max(from, 1)]);
            }
        }
    }
}

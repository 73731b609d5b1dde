package org.analogyindex.core.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/**
 * For each token, the pairs whose <em>pivot</em> it is, among those that share their rarest token. The pivot is the rarest
 * token in which the two differ. An <em>entry</em> is a bag that has <em>mates</em>: later bags with the same rarest token,
 * the same counts of all tokens rarer than the pivot, and fewer of the pivot. By the order of bags, the mates are a range.
 * Every pair that shares its rarest token is thus in exactly one entry. Immutable.
 */
final class PivotPostings {
    /** Token t has the entries from {@code start[t]} up to {@code start[t + 1]}, in the order of bags. */
    final int[] start;

    final int[] bag;
    final int[] matesFrom;
    final int[] matesTo;

    /** The bags whose rarest token is t, its <em>group</em>, are from {@code groups[t]} up to {@code groups[t + 1]}. */
    final int[] groups;

    PivotPostings(TokenBags bags) {
        start = new int[bags.types + 1];
        groups = new int[bags.types + 1];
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
            groups[tokens[0] + 1]++;
        }
        Arrays.parallelPrefix(start, Math::addExact);
        Arrays.parallelPrefix(groups, Math::addExact);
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

    /** The number of an entry's mates. */
    int mates(int entry) {
        return matesTo[entry] - matesFrom[entry];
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

    /** Lists and counts a bag's entries. */
    private void survey(int b, int[] tokens, int[] end, IntArrayList entries) {
        for (int from = 0, to = 0; from < tokens.length; from = to) {
            int token = tokens[from];
            while (to < tokens.length && tokens[to] == token) {
                to++;
            }
            if (end[to] < end[Math.max(from, 1)]) {
                start[token]++;
                entries.add(token);
                entries.add(b);
                entries.add(end[to]);
                entries.add(end[Math.max(from, 1)]);
            }
        }
    }
}

package org.analogyindex.core.internal.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;

/**
 * Lists all pairs of bags that have the signature difference of a given pair. It tries every bag that holds the rarest
 * token in which the two differ, which is slow, and meant for a few pairs. Not thread-safe.
 */
final class RatioClassFinder {
    private final TokenBags bags;
    private final SignatureTable table;
    /** The bags that hold token t are in {@link #holders} from {@code start[t]} up to {@code start[t + 1]}. */
    private final int[] start;

    private final int[] holders;
    private final int[] withAnagrams;
    private final PairBuffer members = new PairBuffer();
    private long tried;

    RatioClassFinder(TokenBags bags) {
        this.bags = bags;
        table = bags.table;
        start = new int[bags.types + 1];
        for (int[] tokens : bags.tokens) {
            count(tokens);
        }
        Arrays.parallelPrefix(start, Math::addExact);
        holders = new int[start[bags.types]];
        for (int bag = bags.count() - 1; bag >= 0; bag--) {
            post(bag, bags.tokens[bag]);
        }
        withAnagrams = IntStream.range(0, bags.count())
                .filter(bag -> bags.size(bag) > 1)
                .toArray();
    }

    /** The pairs C:D that may have the count difference of A:B, good until the next call. A must not be after B. */
    PairBuffer members(int a, int b) {
        members.size = 0;
        if (a == b) {
            probe(withAnagrams, 0, withAnagrams.length, 0);
        } else {
            // By the order of bags, it is A that has more of the rarest token in which the two differ.
            int pivot = bags.tokens[a][Arrays.mismatch(bags.tokens[a], bags.tokens[b])];
            probe(holders, start[pivot], start[pivot + 1], bags.signatures[b] - bags.signatures[a]);
        }
        return members;
    }

    /** How many bags have been tried, as a measure of the work so far. */
    long tried() {
        return tried;
    }

    private void probe(int[] candidates, int from, int to, long shift) {
        tried += to - from;
        for (int i = from; i < to; i++) {
            int d = table.first(bags.signatures[candidates[i]] + shift);
            if (d >= 0) {
                members.add(IntPair.of(candidates[i], d));
            }
        }
    }

    private void count(int[] tokens) {
        int previous = -1;
        for (int token : tokens) {
            start[token] += oneIfNew(previous, token);
            previous = token;
        }
    }

    private void post(int bag, int[] tokens) {
        int previous = -1;
        for (int token : tokens) {
            start[token] -= oneIfNew(previous, token);
            holders[start[token]] = bag;
            previous = token;
        }
    }

    /** Tokens are sorted. Letters repeat at random, so a branch here would often be mispredicted. */
    private static int oneIfNew(int previous, int token) {
        return (previous - token) >>> 31;
    }
}

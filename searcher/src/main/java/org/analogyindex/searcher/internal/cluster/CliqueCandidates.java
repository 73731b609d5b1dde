package org.analogyindex.searcher.internal.cluster;

import java.util.Arrays;
import org.apache.lucene.util.FixedBitSet;

/**
 * The vertices that could still join a clique, each with its gain: the number of open edges that it would bring. Gains
 * are bit-sliced, so one operation adds to, or compares, those of 64 vertices.
 */
final class CliqueCandidates {
    private final FixedBitSet vertices;
    private final long[] bits;
    /** Bit p of the gains of word w's vertices is in {@code gains[p][w]}. */
    private final long[][] gains;

    /** The words in which a candidate may have a gain. Late in a cover, few have any. */
    private final int[] gainingWords;
    /** For each word, the vertices that have had a gain. It is zero unless the word is among those. */
    private final long[] gaining;

    // Scratch space: some of the candidates, as the words that are not zero, and the places of those.
    private final long[] chosen;
    private final int[] places;
    private final long[] zeros;

    // The candidates that are known to have the highest gain, in the same form.
    private final long[] leaders;
    private final int[] leaderPlaces;

    private int leaderCount;
    private int gainingCount;

    /** No candidate's gain has a bit set from this one up. */
    private int top;

    /** No candidate is in a word before this one. */
    private int firstWord;

    CliqueCandidates(int size) {
        vertices = new FixedBitSet(size);
        bits = vertices.getBits();
        gains = new long[Integer.SIZE - Integer.numberOfLeadingZeros(size)][];
        Arrays.setAll(gains, bit -> new long[bits.length]);
        gainingWords = new int[bits.length];
        gaining = new long[bits.length];
        chosen = new long[bits.length];
        places = new int[bits.length];
        zeros = new long[bits.length];
        leaders = new long[bits.length];
        leaderPlaces = new int[bits.length];
    }

    /** Starts a clique, once the last one has no candidates left. */
    void start(long[] candidates) {
        System.arraycopy(candidates, 0, bits, 0, bits.length);
        for (; top > 0; top--) {
            Arrays.fill(gains[top - 1], 0);
        }
        firstWord = 0;
    }

    /** A view of the candidates. */
    FixedBitSet vertices() {
        return vertices;
    }

    /** Whether a candidate has an open edge to a member. */
    boolean hasGain(int vertex) {
        return (gaining[vertex >> 6] >>> vertex & 1) != 0;
    }

    /**
     * Keeps the neighbours of a new member, and adds one to the gain of those to which its edge is open.
     *
     * @return whether there are any of those
     */
    boolean admit(long[] neighbours, long[] open) {
        for (int word = 0; word < bits.length; word++) {
            bits[word] &= neighbours[word];
        }
        int count = gather(open);
        boolean anyOpen = count > 0;
        leaderCount = anyOpen ? keepLeaders(open) : 0;
        for (int i = 0; i < count; i++) {
            if (gaining[places[i]] == 0) {
                gainingWords[gainingCount++] = places[i];
            }
            gaining[places[i]] |= chosen[i];
        }
        for (int bit = 0; count > 0; bit++) {
            long[] plane = gains[bit];
            int carried = 0;
            for (int i = 0; i < count; i++) {
                int word = places[i];
                long carry = plane[word] & chosen[i];
                plane[word] ^= chosen[i];
                chosen[carried] = carry;
                places[carried] = word;
                carried += isNotZero(carry);
            }
            count = carried;
            top = Math.max(top, bit + 1);
        }
        return anyOpen;
    }

    /** The first of the candidates with the highest gain, or -1 if there is none. */
    int best() {
        if (leaderCount == 0) {
            findLeaders();
        }
        if (leaderCount == 0) {
            while (firstWord < bits.length && bits[firstWord] == 0) {
                firstWord++;
            }
            return firstWord == bits.length ? -1 : firstWord << 6 | Long.numberOfTrailingZeros(bits[firstWord]);
        }
        int best = Integer.MAX_VALUE;
        for (int i = 0; i < leaderCount; i++) {
            best = Math.min(best, leaderPlaces[i] << 6 | Long.numberOfTrailingZeros(leaders[i]));
        }
        return best;
    }

    /** The leaders that have just gained again still lead. Returns the number of their words. */
    private int keepLeaders(long[] open) {
        int kept = 0;
        for (int i = 0; i < leaderCount; i++) {
            int word = leaderPlaces[i];
            long still = leaders[i] & bits[word] & open[word];
            leaders[kept] = still;
            leaderPlaces[kept] = word;
            kept += isNotZero(still);
        }
        return kept;
    }

    private void findLeaders() {
        int count = gatherGaining();
        // From the highest bit down, keep those that have the bit, if any has.
        for (int bit = top - 1; bit >= 0 && count > 0; bit--) {
            long[] plane = gains[bit];
            int first = 0;
            while (first < count && (leaders[first] & plane[leaderPlaces[first]]) == 0) {
                first++;
            }
            int kept = 0;
            for (int i = first; i < count; i++) {
                long having = leaders[i] & plane[leaderPlaces[i]];
                leaders[kept] = having;
                leaderPlaces[kept] = leaderPlaces[i];
                kept += isNotZero(having);
            }
            count = kept == 0 ? count : kept;
        }
        leaderCount = count;
    }

    /** Puts the candidates that are in a set into the scratch space, and returns the number of their words. */
    private int gather(long[] set) {
        // Late in a cover there are mostly none, which vector instructions find out.
        for (int word = 0; word < set.length; word++) {
            chosen[word] = bits[word] & set[word];
        }
        int first = Arrays.mismatch(chosen, 0, set.length, zeros, 0, set.length);
        int count = 0;
        for (int word = first; first >= 0 && word < set.length; word++) {
            long both = chosen[word];
            chosen[count] = both;
            places[count] = word;
            count += isNotZero(both);
        }
        return count;
    }

    /** Makes a leader of every candidate that has a gain. Words that have lost them all are forgotten. */
    private int gatherGaining() {
        int count = 0;
        for (int i = 0; i < gainingCount; i++) {
            int word = gainingWords[i];
            gaining[word] &= bits[word];
            leaders[count] = gaining[word];
            leaderPlaces[count] = word;
            gainingWords[count] = word;
            count += isNotZero(gaining[word]);
        }
        gainingCount = count;
        return count;
    }

    /** 1 or 0, with no branch to mispredict. */
    private static int isNotZero(long word) {
        return (int) ((word | -word) >>> 63);
    }
}

package org.analogyindex.searcher.internal.cluster;

import java.util.Arrays;
import org.apache.lucene.search.DocIdSetIterator;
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

    // Scratch space: some of the candidates, as the words that are not zero, and the places of those.
    private final long[] chosen;
    private final int[] places;

    /** No candidate's gain has a bit set from this one up. */
    private int top;

    CliqueCandidates(FixedBitSet vertices) {
        this.vertices = vertices.clone();
        bits = this.vertices.getBits();
        gains = new long[Integer.SIZE - Integer.numberOfLeadingZeros(vertices.length())][];
        Arrays.setAll(gains, bit -> new long[bits.length]);
        chosen = new long[bits.length];
        places = new int[bits.length];
    }

    /** A view of the candidates. */
    FixedBitSet vertices() {
        return vertices;
    }

    /** Keeps the neighbours of a new member, and adds one to the gain of those to which its edge is open. */
    void admit(FixedBitSet neighbours, FixedBitSet open) {
        vertices.and(neighbours);
        int count = gather(open.getBits());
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
    }

    /** The first of the candidates with the highest gain, or -1 if there is none. */
    int best() {
        int count = 0;
        while (top > 0 && (count = gather(gains[top - 1])) == 0) {
            top--;
        }
        if (top == 0) {
            int first = vertices.nextSetBit(0);
            return first == DocIdSetIterator.NO_MORE_DOCS ? -1 : first;
        }
        // From the highest bit down, keep those that have the bit, if any has.
        for (int bit = top - 2; bit >= 0; bit--) {
            long[] plane = gains[bit];
            int kept = 0;
            for (int i = 0; i < count; i++) {
                long having = chosen[i] & plane[places[i]];
                if (having != 0) {
                    chosen[kept] = having;
                    places[kept++] = places[i];
                }
            }
            count = kept == 0 ? count : kept;
        }
        return places[0] << 6 | Long.numberOfTrailingZeros(chosen[0]);
    }

    /** Puts the candidates that are in a set into the scratch space, and returns the number of their words. */
    private int gather(long[] set) {
        int count = 0;
        for (int word = 0; word < bits.length; word++) {
            long both = bits[word] & set[word];
            chosen[count] = both;
            places[count] = word;
            count += isNotZero(both);
        }
        return count;
    }

    /** 1 or 0, with no branch to mispredict. */
    private static int isNotZero(long word) {
        return (int) ((word | -word) >>> 63);
    }
}

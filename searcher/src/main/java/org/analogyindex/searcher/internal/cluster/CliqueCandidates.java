package org.analogyindex.searcher.internal.cluster;

import org.apache.lucene.util.FixedBitSet;

/**
 * The vertices that could still join a clique, each with its gain: the number of open edges that it would bring. Gains
 * are bit-sliced, so one operation adds to, or compares, those of 64 vertices.
 */
final class CliqueCandidates {
    private final FixedBitSet vertices;
    private final long[] bits;
    /** The places of the words of {@link #bits} that are not zero, in order. */
    private final int[] live;
    /** Bit p of the gains of word w's vertices is in {@code gains[w * depth + p]}. */
    private final long[] gains;

    private final int depth;
    private int liveCount;
    /** No gain has a bit set from this one up. */
    private int top;

    CliqueCandidates(FixedBitSet vertices) {
        this.vertices = vertices.clone();
        bits = this.vertices.getBits();
        depth = Integer.SIZE - Integer.numberOfLeadingZeros(vertices.length());
        gains = new long[bits.length * depth];
        live = new int[bits.length];
        for (; liveCount < live.length; liveCount++) {
            live[liveCount] = liveCount;
        }
    }

    /** A view of the candidates. */
    FixedBitSet vertices() {
        return vertices;
    }

    /** Keeps the neighbours of a new member, and adds one to the gain of those to which its edge is open. */
    void admit(FixedBitSet neighbours, FixedBitSet open) {
        long[] neighbourBits = neighbours.getBits();
        long[] openBits = open.getBits();
        int kept = 0;
        for (int i = 0; i < liveCount; i++) {
            int word = live[i];
            long left = bits[word] & neighbourBits[word];
            bits[word] = left;
            live[kept] = word;
            kept += left == 0 ? 0 : 1;
            int bit = 0;
            for (long carry = left & openBits[word]; carry != 0; bit++) {
                long before = gains[word * depth + bit];
                gains[word * depth + bit] = before ^ carry;
                carry &= before;
            }
            top = Math.max(top, bit);
        }
        liveCount = kept;
    }

    /** The first of the candidates with the highest gain, or -1 if there is none. */
    int best() {
        int best = -1;
        int bestGain = -1;
        for (int i = 0; i < liveCount; i++) {
            int word = live[i];
            long leaders = bits[word];
            int gain = 0;
            // From the highest bit down, keep those that have the bit, if any has.
            for (int bit = top - 1; bit >= 0 && gain >= bestGain >> (bit + 1); bit--) {
                long having = leaders & gains[word * depth + bit];
                leaders = having == 0 ? leaders : having;
                gain = 2 * gain + (having == 0 ? 0 : 1);
            }
            if (gain > bestGain) {
                bestGain = gain;
                best = word << 6 | Long.numberOfTrailingZeros(leaders);
            }
        }
        return best;
    }
}

package org.analogyindex.core.internal.search;

import java.util.Arrays;

/**
 * Cuts the tokens, from the rarest up, into a few ranges. A bag belongs to the band of its rarest token. Immutable.
 *
 * <p>A bag's <em>profile</em> packs how many tokens it has from each band into one number, the first band highest. The
 * <em>lane</em> of a pair is the first band in which the profiles differ, and which of the two has more there. It depends
 * only on the pair's count difference, so pairs in different lanes never match. For bags of two different bands the lane
 * is known without a look at either: the earlier band.
 */
final class RarityBands {
    /** Each band but the last has at least this share of the bags. */
    private static final double LEAST_SHARE = 1.0 / 24;

    final int count;
    /** The share of all pairs that lie inside one band. */
    final double insideShare;

    final byte[] ofBag;
    final long[] profiles;

    /** For each number of leading zeros in the XOR of two profiles, twice the band in which they first differ. */
    private final int[] laneOfZeros = new int[Long.SIZE + 1];

    RarityBands(TokenBags bags) {
        int n = bags.count();
        ofBag = new byte[n];
        profiles = new long[n];
        // For each bag, how many of its sorted tokens belong to the bands so far.
        int[] passed = new int[n];
        int[] counts = new int[n];
        int band = 0;
        int usedBits = 1;
        double squares = 0;
        int from = 0;
        while (true) {
            int to = Math.min(n, from + (int) (n * LEAST_SHARE) + 1);
            while (to < n && bags.tokens[to][0] == bags.tokens[to - 1][0]) {
                to++;
            }
            int bits = to == n ? Long.SIZE : countTokensBelow(bags.tokens[to][0], bags, to, passed, counts);
            // The last band has no field, and takes all bags that are left.
            if (usedBits + bits > Long.SIZE) {
                break;
            }
            Arrays.fill(laneOfZeros, usedBits, usedBits + bits, 2 * band);
            usedBits += bits;
            addField(counts, to, Long.SIZE - usedBits);
            Arrays.fill(ofBag, from, to, (byte) band++);
            squares += (double) (to - from) * (to - from);
            from = to;
        }
        Arrays.fill(ofBag, from, n, (byte) band);
        laneOfZeros[Long.SIZE] = 2 * band;
        count = band + 1;
        insideShare = (squares + (double) (n - from) * (n - from)) / n / n;
    }

    /** Twice the band in which two profiles first differ, plus 1 if the second has more there. */
    int lane(long first, long second) {
        return laneOfZeros[Long.numberOfLeadingZeros(first ^ second)] + (int) ((first - second) >>> 63);
    }

    /** Counts each bag's tokens in the next band; later bags have none. Returns the bits that the counts need. */
    private static int countTokensBelow(int limit, TokenBags bags, int bagCount, int[] passed, int[] counts) {
        int all = 0;
        for (int bag = 0; bag < bagCount; bag++) {
            int[] tokens = bags.tokens[bag];
            int at = passed[bag];
            while (at < tokens.length && tokens[at] < limit) {
                at++;
            }
            counts[bag] = at - passed[bag];
            passed[bag] = at;
            all |= counts[bag];
        }
        return Integer.SIZE - Integer.numberOfLeadingZeros(all);
    }

    private void addField(int[] counts, int bagCount, int shift) {
        for (int bag = 0; bag < bagCount; bag++) {
            profiles[bag] |= (long) counts[bag] << shift;
        }
    }
}

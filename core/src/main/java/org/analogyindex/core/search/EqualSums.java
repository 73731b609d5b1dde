package org.analogyindex.core.search;

import java.util.Arrays;
import org.analogyindex.core.formal.Balance;
import org.analogyindex.core.formal.Distance;

/** Takes pairs of bags, and checks each two with equal signature sums as the extremes and the means of an analogy. */
final class EqualSums {
    private final Bags bags;
    private final Findings findings;
    private final Balance balance;
    private final Distance fromA;
    private final Distance fromD;

    private int size;
    private int[] lefts = new int[64];
    private int[] rights = new int[64];
    private long[] sums = new long[64];
    private int[] links = new int[64];
    private int[] heads = new int[256];

    EqualSums(Bags bags, Findings findings) {
        this.bags = bags;
        this.findings = findings;
        balance = new Balance(bags.types);
        fromA = new Distance(bags.types);
        fromD = new Distance(bags.types);
    }

    void add(int left, int right) {
        if (size == lefts.length) {
            lefts = Arrays.copyOf(lefts, size * 2);
            rights = Arrays.copyOf(rights, size * 2);
            sums = new long[size * 2];
            links = new int[size * 2];
            heads = new int[size * 8];
        }
        lefts[size] = left;
        rights[size++] = right;
    }

    /** Records the analogies among the pairs added, and forgets the pairs. */
    void check() {
        int slots = Math.min(heads.length, Integer.highestOneBit(size + 1) * 8);
        Arrays.fill(heads, 0, slots, -1);
        for (int pair = 0; pair < size; pair++) {
            long sum = bags.signatures[lefts[pair]] + bags.signatures[rights[pair]];
            int slot = (int) (sum >>> 36) & (slots - 1);
            sums[pair] = sum;
            links[pair] = heads[slot];
            heads[slot] = pair;
            int earlier = earlierEqual(pair);
            if (earlier >= 0) {
                checkExtremes(pair, earlier);
            }
        }
        size = 0;
    }

    private int earlierEqual(int pair) {
        int other = links[pair];
        while (other >= 0 && sums[other] != sums[pair]) {
            other = links[other];
        }
        return other;
    }

    private void checkExtremes(int pair, int earlier) {
        for (int a = bags.start[lefts[pair]]; a < bags.start[lefts[pair] + 1]; a++) {
            for (int d = firstPartner(pair, a); d < bags.start[rights[pair] + 1]; d++) {
                fromA.from(bags.sentences[a]);
                fromD.from(bags.sentences[d]);
                for (int other = earlier; other >= 0; other = earlierEqual(other)) {
                    checkMeans(a, d, other);
                }
            }
        }
    }

    // Two different pairs of bags with equal counts share no bag, so the sentences are distinct enough.
    private void checkMeans(int a, int d, int pair) {
        int[][] sentences = bags.sentences;
        for (int b = bags.start[lefts[pair]]; b < bags.start[lefts[pair] + 1]; b++) {
            for (int c = firstPartner(pair, b); c < bags.start[rights[pair] + 1]; c++) {
                int ab = fromA.to(sentences[b]);
                if (ab == fromD.to(sentences[c])) {
                    int ac = fromA.to(sentences[c]);
                    if (ac == fromD.to(sentences[b])
                            && balance.holds(sentences[a], sentences[b], sentences[c], sentences[d])) {
                        record(bags.ids[a], bags.ids[b], bags.ids[c], bags.ids[d], ab - ac);
                    }
                }
            }
        }
    }

    /** Where the second sentence of a pair starts: within one bag, each unordered pair comes once. */
    private int firstPartner(int pair, int first) {
        return lefts[pair] == rights[pair] ? first : bags.start[rights[pair]];
    }

    private void record(int a, int b, int c, int d, int ratioMinusCross) {
        findings.addAnalogies(1);
        findings.addShare(a, 1);
        findings.addShare(b, 1);
        findings.addShare(c, c == b ? 0 : 1);
        findings.addShare(d, d == a ? 0 : 1);
        if (ratioMinusCross <= 0) {
            findings.addShortSide(a, b);
            findings.addShortSide(c, d);
        }
        if (ratioMinusCross >= 0) {
            findings.addShortSide(a, c);
            findings.addShortSide(b, d);
        }
    }
}

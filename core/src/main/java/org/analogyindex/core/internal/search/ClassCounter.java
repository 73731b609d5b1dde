package org.analogyindex.core.internal.search;

import java.util.Arrays;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.ListedForm;

/**
 * Counts the analogies among pairs of positions that all have one count difference.
 *
 * <p>An analogy is counted in one form only: A has its lowest position, and B is not after C. The pair A:B is then
 * called a <em>row</em>. The caller says which pairs are its rows, so that parts can share a large class.
 */
final class ClassCounter {
    private final TokenBags bags;
    private final SearchResults findings;
    private final Distance fromA;
    private final Distance fromB;
    /** Three ints a pair: its two positions, and 1 if it is a row. */
    private final IntList added = new IntList();

    // The pairs, ordered by distance and then by first position.
    private long[] order = {};
    private int[] firsts = {};
    private int[] seconds = {};
    private int[] hits = {};
    private boolean[] isShort = {};

    ClassCounter(TokenBags bags, SearchResults findings) {
        this.bags = bags;
        this.findings = findings;
        fromA = new Distance(bags.types);
        fromB = new Distance(bags.types);
    }

    /** Adds a pair. First positions must not descend. */
    void add(int first, int second, boolean row) {
        added.add(first, second, row ? 1 : 0);
    }

    /** Adds every pair of a sentence of one bag with a sentence of another. First bags must ascend. */
    void addBags(int first, int second, boolean rows) {
        for (int x = bags.start[first]; x < bags.start[first + 1]; x++) {
            for (int y = bags.start[second]; y < bags.start[second + 1]; y++) {
                add(x, y, rows);
            }
        }
    }

    /** Records the analogies of the rows among the pairs added, and forgets the pairs. */
    void count() {
        int size = added.size() / 3;
        arrange(size);
        long total = 0;
        for (int from = 0, to = 0; from < size; from = to) {
            int distance = (int) (order[from] >>> 32);
            while (to < size && order[to] >>> 32 == distance) {
                to++;
            }
            for (int i = from; i < to; i++) {
                if (added.get(3 * (int) order[i] + 2) == 1 && firsts[to - 1] >= seconds[i]) {
                    total += countRow(i, to, distance);
                }
            }
        }
        if (total > 0) {
            record(size, total);
        }
        added.clear();
    }

    private void arrange(int size) {
        if (order.length < size) {
            order = new long[size * 2];
            firsts = new int[size * 2];
            seconds = new int[size * 2];
            hits = new int[size * 2];
            isShort = new boolean[size * 2];
        }
        for (int i = 0; i < size; i++) {
            long distance = fromA.from(bags.sentences[added.get(3 * i)]).to(bags.sentences[added.get(3 * i + 1)]);
            order[i] = distance << 32 | i;
        }
        Arrays.sort(order, 0, size);
        for (int i = 0; i < size; i++) {
            firsts[i] = added.get(3 * (int) order[i]);
            seconds[i] = added.get(3 * (int) order[i] + 1);
        }
    }

    // Counts and d(A,B) = d(C,D) already match, and A comes before both B and C. D < A can only happen among
    // anagrams, where that analogy is counted from D's row.
    private int countRow(int row, int end, int distance) {
        int a = firsts[row];
        int b = seconds[row];
        int[][] sentences = bags.sentences;
        fromA.from(sentences[a]);
        fromB.from(sentences[b]);
        int found = 0;
        for (int j = end - 1; firsts[j] >= b; j--) {
            int c = firsts[j];
            int d = seconds[j];
            int across = fromA.to(sentences[c]);
            if (across != fromB.to(sentences[d]) || d < a || (d == a && c == b)) {
                continue;
            }
            found++;
            hits[j]++;
            if (ListedForm.isShortSide(distance, across)) {
                isShort[row] = true;
                isShort[j] = true;
            }
            if (ListedForm.isShortSide(across, distance)) {
                findings.addShortSide(bags.ids[a], bags.ids[c]);
                findings.addShortSide(bags.ids[b], bags.ids[d]);
            }
            if (d == a || c == b) {
                findings.addShare(bags.ids[d == a ? a : b], -1);
            }
        }
        hits[row] += found;
        return found;
    }

    private void record(int size, long total) {
        findings.addAnalogies(total);
        for (int i = 0; i < size; i++) {
            if (hits[i] > 0) {
                findings.addShare(bags.ids[firsts[i]], hits[i]);
                findings.addShare(bags.ids[seconds[i]], hits[i]);
            }
            if (isShort[i]) {
                findings.addShortSide(bags.ids[firsts[i]], bags.ids[seconds[i]]);
            }
            hits[i] = 0;
            isShort[i] = false;
        }
    }
}

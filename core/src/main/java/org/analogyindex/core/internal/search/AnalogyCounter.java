package org.analogyindex.core.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.PairDistances;
import org.analogyindex.core.internal.formal.Renaming;

/**
 * Counts the analogies among pairs of positions that all have one count difference.
 *
 * <p>An analogy is counted in one form only: A has its lowest position, and B is not after C. The pair A:B is then
 * called a <em>row</em>. The caller says which pairs are its rows, so that parts can share a large ratio class. On a tie, the
 * row is the short side.
 *
 * <p>Most analogies lie in a few large ratio classes. Two {@link Renaming}s there need no distance, and other pairs are
 * measured in batches.
 */
final class AnalogyCounter {
    /** In a ratio class of fewer pairs, the distances cost no more than the sketches. */
    private static final int WORTH_SKETCHING = 4;

    private final TokenBags bags;
    private final SearchResults.Buffer found;
    private final Distance fromA;
    private final Distance fromB;
    /** Four ints a pair: its two positions, 1 if it is a row, and the bag of its first position. */
    private final IntArrayList added = new IntArrayList();
    /** The signature difference that they all have. */
    private long ratio;

    // The pairs, ordered by distance and then by first position.
    private long[] order = {};
    private int[] firsts = {};
    private int[] seconds = {};
    /** The signature of the first position. */
    private long[] signatures = {};
    /** For a renaming, the {@link #sketch} of its first sentence. For any other pair, 0. */
    private long[] sketches = {};

    private int[] hits = {};
    private boolean[] isShort = {};

    AnalogyCounter(TokenBags bags, SearchResults results) {
        this.bags = bags;
        found = results.buffer();
        fromA = new Distance(bags.types);
        fromB = new Distance(bags.types);
    }

    /** Adds a pair of positions, given their bags. First positions must not descend. */
    void add(int firstBag, int first, int secondBag, int second, boolean row) {
        if (added.isEmpty()) {
            ratio = bags.signatures[firstBag] - bags.signatures[secondBag];
        }
        added.add(first);
        added.add(second);
        added.add(row ? 1 : 0);
        added.add(firstBag);
    }

    /** Adds every pair of a sentence of one bag with a sentence of another. First bags must ascend. */
    void addBags(int first, int second, boolean rows) {
        for (int x = bags.start[first]; x < bags.start[first + 1]; x++) {
            for (int y = bags.start[second]; y < bags.start[second + 1]; y++) {
                add(first, x, second, y, rows);
            }
        }
    }

    /** Adds ascending pairs of bags. Those whose first bag is not past {@code lastRow} give rows. */
    void addClass(PairBuffer members, int lastRow) {
        for (int i = 0; i < members.size; i++) {
            int first = IntPair.first(members.pairs[i]);
            addBags(first, IntPair.second(members.pairs[i]), first <= lastRow);
        }
    }

    boolean isEmpty() {
        return added.isEmpty();
    }

    /** Records the analogies of the rows among the pairs added, and forgets the pairs. */
    void count() {
        int size = added.size() / 4;
        arrange(size);
        long total = 0;
        for (int from = 0, to = 0; from < size; from = to) {
            int distance = IntPair.first(order[from]);
            while (to < size && IntPair.first(order[to]) == distance) {
                to++;
            }
            total += countGroup(from, to, distance);
        }
        if (total > 0) {
            record(size, total);
        }
        added.clear();
    }

    /** Hands what is held back to the results. Every part ends with this. */
    void flush() {
        found.flush();
    }

    /** What {@link #isSure} needs to know of a pair: a bit for each token of a renaming's first sentence, or else 0. */
    static long sketch(int[] first, int[] second) {
        long bits = 0;
        if (Renaming.holds(first, second)) {
            for (int token : first) {
                bits |= 1L << token;
            }
        }
        return bits;
    }

    /**
     * Whether two pairs of a ratio class are known to be an analogy, and its short sides. Two renamings are an analogy. A bit
     * that only one sketch has is a token that only one of A and C has, so those bits are a lower bound on d(A,C).
     */
    static boolean isSure(long sketch, long other, int distance) {
        return sketch != 0 && other != 0 && Long.bitCount(sketch ^ other) >= distance;
    }

    private void arrange(int size) {
        if (order.length < size) {
            order = new long[size * 2];
            firsts = new int[size * 2];
            seconds = new int[size * 2];
            signatures = new long[size * 2];
            sketches = new long[size * 2];
            hits = new int[size * 2];
            isShort = new boolean[size * 2];
        }
        for (int i = 0; i < size; i++) {
            int distance = fromA.from(bags.sentences[added.getInt(4 * i)]).to(bags.sentences[added.getInt(4 * i + 1)]);
            order[i] = IntPair.of(distance, i);
        }
        Arrays.sort(order, 0, size);
        for (int i = 0; i < size; i++) {
            firsts[i] = added.getInt(4 * IntPair.second(order[i]));
            seconds[i] = added.getInt(4 * IntPair.second(order[i]) + 1);
            signatures[i] = bags.signatures[added.getInt(4 * IntPair.second(order[i]) + 3)];
            sketches[i] = size < WORTH_SKETCHING ? 0 : sketch(bags.sentences[firsts[i]], bags.sentences[seconds[i]]);
        }
    }

    /** Counts the rows among the pairs that have one distance. */
    private long countGroup(int from, int to, int distance) {
        int rows = 0;
        int unsure = 0;
        for (int i = from; i < to; i++) {
            rows += hasLaterPairs(i, to) ? 1 : 0;
            unsure += sketches[i] == 0 ? 1 : 0;
        }
        PairDistances batch = rows >= PairDistances.WORTH_BATCHING && unsure > (to - from) / 8
                ? new PairDistances(sentencesAt(firsts, from, to), sentencesAt(seconds, from, to), fromA, fromB)
                : null;
        long total = 0;
        for (int i = from; i < to; i++) {
            if (hasLaterPairs(i, to)) {
                int found = batch == null ? countRow(i, to, distance) : countRowAtOnce(i, from, batch, distance);
                hits[i] += found;
                total += found;
            }
        }
        return total;
    }

    private boolean hasLaterPairs(int row, int end) {
        return added.getInt(4 * (int) order[row] + 2) == 1 && firsts[end - 1] >= seconds[row];
    }

    private int countRow(int row, int end, int distance) {
        int b = seconds[row];
        long sketch = sketches[row];
        int[][] sentences = bags.sentences;
        fromA.from(sentences[firsts[row]]);
        fromB.from(sentences[b]);
        int sure = 0;
        int measured = 0;
        for (int j = end - 1; firsts[j] >= b; j--) {
            if (isSure(sketch, sketches[j], distance)) {
                sure++;
                hits[j]++;
                isShort[j] = true;
            } else {
                int across = fromA.toIfEqual(sentences[firsts[j]], fromB, sentences[seconds[j]]);
                measured += across >= 0 && accept(row, j, distance, across) ? 1 : 0;
            }
        }
        isShort[row] |= sure > 0;
        return sure + measured;
    }

    /** The same against a batch of the row's whole group, which starts at {@code from}. */
    private int countRowAtOnce(int row, int from, PairDistances batch, int distance) {
        int later = row;
        while (firsts[later] < seconds[row]) {
            later++;
        }
        int[] across = batch.toAll(row - from, later - from);
        int found = 0;
        for (int i = later - from; i < across.length; i++) {
            found += across[i] != PairDistances.UNEQUAL && accept(row, from + i, distance, across[i]) ? 1 : 0;
        }
        return found;
    }

    private int[][] sentencesAt(int[] positions, int from, int to) {
        return Arrays.stream(positions, from, to)
                .mapToObj(at -> bags.sentences[at])
                .toArray(int[][]::new);
    }

    // Counts and both distances match, and A comes before both B and C. D < A can only happen among anagrams, where
    // that analogy is counted from D's row.
    private boolean accept(int row, int other, int distance, int across) {
        int a = firsts[row];
        int b = seconds[row];
        int c = firsts[other];
        int d = seconds[other];
        if (d < a || (d == a && c == b)) {
            return false;
        }
        hits[other]++;
        if (distance <= across) {
            isShort[row] = true;
            isShort[other] = true;
        } else {
            long ratioAcross = signatures[row] - signatures[other];
            found.addShortSide(a, c, across, ratioAcross);
            found.addShortSide(b, d, across, ratioAcross);
        }
        if (d == a || c == b) {
            found.addShare(d == a ? a : b, -1);
        }
        return true;
    }

    private void record(int size, long total) {
        found.addAnalogies(total);
        for (int i = 0; i < size; i++) {
            if (hits[i] > 0) {
                found.addShare(firsts[i], hits[i]);
                found.addShare(seconds[i], hits[i]);
            }
            if (isShort[i]) {
                found.addShortSide(firsts[i], seconds[i], IntPair.first(order[i]), ratio);
            }
            hits[i] = 0;
            isShort[i] = false;
        }
    }
}

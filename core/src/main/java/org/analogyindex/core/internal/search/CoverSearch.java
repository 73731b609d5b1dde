package org.analogyindex.core.internal.search;

import java.util.Arrays;

/**
 * In an analogy, each token of A is in B or in C. Given A, a set of bags for B and another for C, this finds those that
 * may <em>cover</em> A in that way, without trying each B with each C. Not thread-safe.
 *
 * <p>It takes A's tokens from the rarest. The Bs that have the token go on with all Cs, and the others go on with just
 * the Cs that have it. A branch ends when either set is empty, which for most is after a token or two.
 */
final class CoverSearch {
    /** Takes some Bs and Cs, each of which may cover A together with each of the other kind. */
    interface Visitor {
        void visit(BagSets bs, int bFrom, BagSets cs, int cFrom);
    }

    /**
     * A stack of sets of bags. A set is the non-empty words of a bit set, each with its number. The top set runs from a
     * place that the caller keeps up to {@link #size}.
     */
    static final class BagSets {
        long[] words = new long[64];
        int[] numbers = new int[64];
        int size;

        /** Adds to the top set the bags that are the bits of a word. */
        void add(int number, long word) {
            makeRoom(1);
            words[size] = word;
            numbers[size] = number;
            size += word == 0 ? 0 : 1;
        }

        void addRange(int from, int to) {
            for (int number = from >>> 6; number << 6 < to; number++) {
                long fromOn = number == from >>> 6 ? -1L << from : -1;
                add(number, number == to >>> 6 ? fromOn & ~(-1L << to) : fromOn);
            }
        }

        /** The number of bags in the top set. */
        int count(int from) {
            int count = 0;
            for (int i = from; i < size; i++) {
                count += Long.bitCount(words[i]);
            }
            return count;
        }

        /** Pushes the bags of a set that are in a column, or with a flip of -1 the others. Says if there are any. */
        private boolean push(int from, int to, long[] column, long flip) {
            makeRoom(to - from);
            int start = size;
            int end = start;
            for (int i = from; i < to; i++) {
                int number = numbers[i];
                long word = words[i] & (column[number] ^ flip);
                words[end] = word;
                numbers[end] = number;
                end += (int) ((word | -word) >>> 63);
            }
            size = end;
            return end > start;
        }

        private void makeRoom(int more) {
            if (size + more > words.length) {
                words = Arrays.copyOf(words, 2 * (size + more));
                numbers = Arrays.copyOf(numbers, words.length);
            }
        }
    }

    /** The caller fills this before each search, which empties it. */
    final BagSets bs = new BagSets();

    private final BagSets cs = new BagSets();
    private final SketchColumns columns;
    private final Visitor visitor;
    private int[] tokens = {};
    private long steps;

    CoverSearch(SketchColumns columns, Visitor visitor) {
        this.columns = columns;
        this.visitor = visitor;
    }

    /**
     * Visits each B at most once, with all Cs in a range that may go with it.
     *
     * @param a the sorted tokens of A, of which those up to the pivot are known to be covered
     */
    void run(int[] a, int pivot, int cFrom, int cTo) {
        tokens = a;
        int at = 0;
        while (at < a.length && a[at] <= pivot) {
            at++;
        }
        if (bs.size > 0 && cFrom < cTo) {
            cs.addRange(cFrom, cTo);
            cover(at, 0, 0);
        }
        bs.size = 0;
        cs.size = 0;
    }

    /** How many words have been read, as a measure of the work so far. */
    long steps() {
        return steps;
    }

    // It recurses only where a column splits the Bs, so never deeper than there are columns.
    private void cover(int first, int bFirst, int cFirst) {
        int bFrom = bFirst;
        int cFrom = cFirst;
        for (int at = first; at < tokens.length; at++) {
            long[] column = columns.of(tokens[at]);
            int bTo = bs.size;
            int cTo = cs.size;
            steps += 2L * (bTo - bFrom) + cTo - cFrom;
            if (!bs.push(bFrom, bTo, column, -1)) {
                continue;
            }
            int lackingTo = bs.size;
            if (bs.push(bFrom, bTo, column, 0)) {
                cover(at + 1, lackingTo, cFrom);
            }
            bs.size = lackingTo;
            cs.size = cTo;
            if (!cs.push(cFrom, cTo, column, 0)) {
                return;
            }
            bFrom = bTo;
            cFrom = cTo;
        }
        visitor.visit(bs, bFrom, cs, cFrom);
    }
}

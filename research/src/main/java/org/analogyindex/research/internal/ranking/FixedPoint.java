package org.analogyindex.research.internal.ranking;

import java.util.Arrays;
import org.analogyindex.searcher.internal.embedding.Cosines;

/**
 * Counts by 3cosadd on {@linkplain Cosines#toFixed cosines as whole numbers}. Java 17 cannot vectorise a
 * count of floats that pass a test, but it can for integers, and that is four times as fast.
 */
final class FixedPoint {
    private static final int QUARTER = RankCounter.WIDTH / 4;

    /** No sum of three cosines is this far from 0, and no such sum less a bar within it overflows. */
    private static final float REACH = 4;

    private FixedPoint() {}

    /** The least sum that, as a float, reaches a bar. So both kinds of number put the same candidates above it. */
    static int bar(float bar) {
        float within = Math.max(-REACH, Math.min(REACH, bar));
        int sum = Cosines.toFixed(Math.nextDown(within)) - 1;
        while (Cosines.fromFixed(sum) < within) {
            sum++;
        }
        return sum;
    }

    /** Converts the first {@code size} cosines of a tile's row, sets the rest to 0, and returns the largest. */
    static int convert(float[] cosines, int size, int[] into) {
        int largest = Integer.MIN_VALUE;
        for (int j = 0; j < size; j++) {
            into[j] = Cosines.toFixed(cosines[Queries.Tile.FIRST_COLUMN + j]);
            if (into[j] > largest) {
                largest = into[j];
            }
        }
        Arrays.fill(into, size, into.length, 0);
        return largest;
    }

    /**
     * Counts the candidates for which y - x + z reaches a bar. Adding up the marks of a tile costs as much as making
     * them, so three queries put theirs in different bits of one array, which is added up once. Not thread-safe.
     */
    static final class Tally {
        /** Enough for the marks of all the candidates of a tile but one. */
        private static final int COUNT_BITS = 10;

        private final int[] counts;
        private final int[] marks = new int[RankCounter.WIDTH];
        private final int[] places = new int[3];
        private int waiting;

        /** Takes the counts that it adds to. */
        Tally(int[] counts) {
            this.counts = counts;
        }

        /** Adds a tile's first {@code size} candidates to a count, at the latest in {@link #settle}. The rest must be 0. */
        void add(int place, int[] x, int[] y, int[] z, int size, int bar) {
            counts[place] += bar <= 0 ? size : RankCounter.WIDTH;
            if (waiting == 0) {
                markBelow(x, y, z, bar, marks);
            } else {
                shiftAndMarkBelow(x, y, z, bar, marks);
            }
            places[waiting++] = place;
            if (waiting == places.length) {
                settle();
            }
        }

        /** Takes the marked candidates off their counts. The first is counted apart, so that no sum passes 1,023. */
        void settle() {
            if (waiting == 0) {
                return;
            }
            int first = marks[0];
            int others = sum(marks) - first;
            for (; waiting > 0; first >>>= COUNT_BITS, others >>>= COUNT_BITS) {
                counts[places[--waiting]] -= (first & 1) + (others & ((1 << COUNT_BITS) - 1));
            }
        }

        private static void markBelow(int[] x, int[] y, int[] z, int bar, int[] marks) {
            for (int j = 0; j < marks.length; j++) {
                marks[j] = (y[j] - x[j] + z[j] - bar) >>> 31;
            }
        }

        private static void shiftAndMarkBelow(int[] x, int[] y, int[] z, int bar, int[] marks) {
            for (int j = 0; j < marks.length; j++) {
                marks[j] = (marks[j] << COUNT_BITS) + ((y[j] - x[j] + z[j] - bar) >>> 31);
            }
        }

        /** Adding up the lanes of a vector is slow, so it is done once for four vectors. */
        private static int sum(int[] marks) {
            int sum = 0;
            for (int j = 0; j < QUARTER; j++) {
                sum += (marks[j] + marks[j + QUARTER]) + (marks[j + 2 * QUARTER] + marks[j + 3 * QUARTER]);
            }
            return sum;
        }
    }
}

package org.analogyindex.core.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The linked pairs, laid out so that those of one partition can be listed without a search. Immutable.
 *
 * <p>Each bag is a <em>row</em>. Its partners are the earlier bags that hold its rarest token, and those whose
 * signatures have given low bits are one <em>run</em> of the column arrays. To keep the tables small, rare tokens share
 * their columns as one <em>band</em>, and "earlier" is judged for a whole <em>slice</em> of rows. So a run may also hold
 * pairs that are not linked, but it lacks none that is.
 */
final class Runs {
    /** How many columns a loop reads at once. It may read that far past a run's end, and ignores what it finds. */
    static final int STEP = 8;

    private static final int BANDS = Integer.getInteger("b", 256);
    private static final int SLICES = Integer.getInteger("s", 64);
    private static final int PAIRS_PER_PARTITION = Integer.getInteger("p", 250_000);
    private static final int PAIRS_PER_ROW = Integer.getInteger("r", 3);

    /** The number of partitions, and of values of the low bits: a power of two. */
    final int partitions;

    /** Slice s has the rows from {@code sliceStart[s]} up to {@code sliceStart[s + 1]}. */
    final int[] sliceStart;

    // For each row: its bag, the low bits of its signature, and the 32 bits above them. A slice is sorted by low bits.
    final int[] rowBags;
    final int[] rowLows;
    final int[] rowKeys;

    /** For each slice and each value of the low bits, a run: its first column, and the one after its last. */
    final int[][] bounds;

    final int[] columnBags;
    final int[] columnKeys;

    private final Bags bags;
    private final int[] bandOfToken;

    Runs(Bags bags) {
        this.bags = bags;
        int n = bags.count();
        double perPartition = Math.max(PAIRS_PER_PARTITION, (double) PAIRS_PER_ROW * n);
        partitions = Integer.highestOneBit((int) Math.max(1, expectedPairs(bags) / perPartition));
        bandOfToken = new int[bags.types];
        sliceStart = cutSlices();
        int bands = bandOfToken[bags.tokens[n - 1][0]] + 1;
        int[] cells = new int[bands * partitions + 1];
        for (int bag = 0; bag < n; bag++) {
            post(bag, cells, 1, null);
        }
        for (int cell = 1; cell < cells.length; cell++) {
            cells[cell] = Math.addExact(cells[cell], cells[cell - 1]);
        }
        columnBags = new int[cells[cells.length - 1]];
        bounds = new int[sliceStart.length - 1][];
        rowBags = new int[n];
        int[] free = cells.clone();
        for (int slice = 0; slice < bounds.length; slice++) {
            fillSlice(slice, cells, free);
        }
        columnKeys = new int[columnBags.length + STEP];
        for (int column = 0; column < columnBags.length; column++) {
            columnKeys[column] = key(columnBags[column]);
        }
        rowLows = new int[n];
        rowKeys = new int[n];
        Arrays.setAll(rowLows, row -> low(rowBags[row]));
        Arrays.setAll(rowKeys, row -> key(rowBags[row]));
    }

    /** About how many pairs all runs of all partitions hold. */
    static double expectedPairs(Bags bags) {
        double pairs = 0;
        for (int bag = 0, earlier = 0; bag < bags.count(); bag++) {
            // Of the bags that hold this one's rarest token, only those with the same rarest token can come later.
            earlier = bag > 0 && bags.tokens[bag][0] == bags.tokens[bag - 1][0] ? earlier + 1 : 0;
            pairs += Math.max(bags.frequencies[bags.tokens[bag][0]] - earlier, 2.0 * bags.count() / BANDS);
        }
        return pairs;
    }

    /** Gives each token its band, or -1 if it is no bag's rarest, and cuts each band into slices. */
    private int[] cutSlices() {
        int n = bags.count();
        Arrays.fill(bandOfToken, -1);
        IntList starts = new IntList();
        for (int from = 0, to = 0, band = 0; from < n; from = to, band++) {
            while (to < n && (to - from <= n / BANDS || bags.tokens[to][0] == bags.tokens[to - 1][0])) {
                bandOfToken[bags.tokens[to++][0]] = band;
            }
            for (int start = from; start < to; start += n / SLICES + 1) {
                starts.add(start);
            }
        }
        starts.add(n);
        return starts.toArray();
    }

    /** Columns are filled in the order of bags, so what a cell holds when a slice ends is that slice's run. */
    private void fillSlice(int slice, int[] cells, int[] free) {
        int from = sliceStart[slice];
        long[] rows = new long[sliceStart[slice + 1] - from];
        for (int i = 0; i < rows.length; i++) {
            post(from + i, free, 0, columnBags);
            rows[i] = (long) low(from + i) << 32 | (from + i);
        }
        Arrays.sort(rows);
        for (int i = 0; i < rows.length; i++) {
            rowBags[from + i] = (int) rows[i];
        }
        int firstCell = bandOfToken[bags.tokens[from][0]] * partitions;
        bounds[slice] = new int[2 * partitions];
        for (int low = 0; low < partitions; low++) {
            bounds[slice][2 * low] = cells[firstCell + low];
            bounds[slice][2 * low + 1] = free[firstCell + low];
        }
    }

    /** Steps the counter of a bag's cell in each band that it has a token of, and writes the bag there if asked. */
    private void post(int bag, int[] counters, int offset, int @Nullable [] columns) {
        int last = -1;
        for (int token : bags.tokens[bag]) {
            if (bandOfToken[token] > last) {
                last = bandOfToken[token];
                int column = counters[last * partitions + low(bag) + offset]++;
                if (columns != null) {
                    columns[column] = bag;
                }
            }
        }
    }

    private int low(int bag) {
        return (int) bags.signatures[bag] & (partitions - 1);
    }

    private int key(int bag) {
        return (int) (bags.signatures[bag] >>> Integer.numberOfTrailingZeros(partitions));
    }
}

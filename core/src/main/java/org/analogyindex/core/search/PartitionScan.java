package org.analogyindex.core.search;

import static org.analogyindex.core.search.Runs.STEP;

import java.util.Arrays;

/**
 * One thread's work in the dense search: finds the pairs of a partition whose difference may occur twice.
 *
 * <p>A pair's <em>key</em> is the 32 bits of its difference that lie above the partition's. The first pass puts every
 * key into a Bloom filter, and notes those that were already there. The second passes on every pair whose key was noted.
 * A filter has no false negatives, so all pairs with equal differences are passed on.
 */
final class PartitionScan {
    private static final int BLOCK = 1 << 14;

    private final Runs runs;
    private final EqualRatios ratios;

    // Row x has the keys from rowStart[x] up to rowStart[x + 1], for the columns from firstColumn[x] on.
    private int[] keys = new int[1024];
    private final int[] rowStart;
    private final int[] firstColumn;

    private long[] seen = {};
    private long[] noted = {};
    private final int[] selected = new int[BLOCK];

    PartitionScan(Runs runs, EqualRatios ratios) {
        this.runs = runs;
        this.ratios = ratios;
        rowStart = new int[runs.rowBags.length + 1];
        firstColumn = new int[runs.rowBags.length];
    }

    void run(int partition) {
        int count = 0;
        for (int slice = 0; slice < runs.bounds.length; slice++) {
            count = listKeys(slice, partition, count);
        }
        rowStart[firstColumn.length] = count;
        clearFilters(count);
        // Blocks keep each call short, so that the loops are compiled early and whole.
        for (int from = 0; from < count; from += BLOCK) {
            note(keys, from, Math.min(count, from + BLOCK), seen, noted);
        }
        for (int from = 0, row = 0; from < count; from += BLOCK) {
            row = passOn(select(keys, from, Math.min(count, from + BLOCK), noted, selected), row);
        }
        ratios.check();
    }

    // Runs are short and uneven, and a loop over each would mostly pay for mispredicted exits. So a fixed number of
    // keys
    // is always written, and the next run overwrites those past this one's end.
    private int listKeys(int slice, int partition, int listed) {
        int[] bounds = runs.bounds[slice];
        int[] columns = runs.columnKeys;
        int count = listed;
        for (int row = runs.sliceStart[slice]; row < runs.sliceStart[slice + 1]; row++) {
            int low = runs.rowLows[row] - partition;
            int key = runs.rowKeys[row] + (low >> 31); // less what the low bits borrow
            int from = bounds[2 * (low & (runs.partitions - 1))];
            int length = bounds[2 * (low & (runs.partitions - 1)) + 1] - from;
            if (keys.length < count + length + STEP) {
                keys = Arrays.copyOf(keys, (count + length + STEP) / 4 * 5);
            }
            rowStart[row] = count;
            firstColumn[row] = from;
            int done = 0;
            do {
                subtract(key, columns, from + done, keys, count + done);
                done += STEP;
            } while (done < length);
            count += length;
        }
        return count;
    }

    private static void subtract(int key, int[] columns, int from, int[] keys, int to) {
        keys[to + 7] = key - columns[from + 7];
        keys[to] = key - columns[from];
        keys[to + 1] = key - columns[from + 1];
        keys[to + 2] = key - columns[from + 2];
        keys[to + 3] = key - columns[from + 3];
        keys[to + 4] = key - columns[from + 4];
        keys[to + 5] = key - columns[from + 5];
        keys[to + 6] = key - columns[from + 6];
    }

    /** Gives the first filter 13 to 26 bits a key. A key has 20 bits to choose a word with, so it can use no more. */
    private void clearFilters(int count) {
        int words = Integer.highestOneBit((int)
                Math.max(64, Math.min(1 << 20, count * Integer.getInteger("f", 40) / 100L)));
        if (seen.length < words) {
            seen = new long[words];
            noted = new long[words / Integer.getInteger("g", 8)];
        }
        Arrays.fill(seen, 0);
        Arrays.fill(noted, 0);
    }

    private static void note(int[] keys, int from, int to, long[] seen, long[] noted) {
        for (int i = from; i < to; i++) {
            int key = keys[i];
            long bits = 1L << key | 1L << (key >>> 26);
            int at = (key >>> 6) & (seen.length - 1);
            long word = seen[at];
            seen[at] = word | bits;
            if ((bits & ~word) == 0) {
                noted[at & (noted.length - 1)] |= 1L << key;
            }
        }
    }

    private static int select(int[] keys, int from, int to, long[] noted, int[] selected) {
        int found = 0;
        for (int i = from; i < to; i++) {
            int key = keys[i];
            if ((noted[(key >>> 6) & (noted.length - 1)] >>> key & 1) != 0) {
                selected[found++] = i;
            }
        }
        return found;
    }

    /** Traces the selected keys back to their pairs, from that row on. Returns the last row reached. */
    private int passOn(int found, int firstRow) {
        int row = firstRow;
        for (int i = 0; i < found; i++) {
            while (rowStart[row + 1] <= selected[i]) {
                row++;
            }
            ratios.add(runs.columnBags[firstColumn[row] + selected[i] - rowStart[row]], runs.rowBags[row]);
        }
        return row;
    }
}

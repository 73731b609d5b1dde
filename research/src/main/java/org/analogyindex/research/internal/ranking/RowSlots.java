package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.stream.IntStream;

/**
 * Says where each row's products with a tile are kept. Rows are multiplied a block at a time, and most are needed only
 * by the next few queries. A later row then takes over the slot, so the products stay in the processor's cache.
 */
final class RowSlots {
    private final int[] slotOfRow;
    private int slots;

    /** Takes, for each row, how many rows must have been multiplied before its last query can run. */
    RowSlots(int[] neededUntil, int blockSize) {
        slotOfRow = new int[neededUntil.length];
        int[] byLastUse = IntStream.range(0, neededUntil.length).toArray();
        IntArrays.radixSortIndirect(byLastUse, neededUntil, false);
        IntArrayList free = new IntArrayList();
        for (int row = 0, done = 0; row < slotOfRow.length; row++) {
            while (row % blockSize == 0 && neededUntil[byLastUse[done]] <= row) {
                free.push(slotOfRow[byLastUse[done++]]);
            }
            slotOfRow[row] = free.isEmpty() ? slots++ : free.popInt();
        }
    }

    int of(int row) {
        return slotOfRow[row];
    }

    int size() {
        return slots;
    }
}

package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.research.internal.ranking.Queries.Query;

/**
 * A list of queries, each with its bar. A batch has up to millions, and walks them for every tile, so their numbers lie
 * in one array.
 */
final class Probes {
    // A probe's fields. The first four are rows, until they are replaced by their slots.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int Z = 2;
    private static final int NEAR = 3;
    private static final int NEARNESS = 4;
    private static final int FLOAT_BAR = 5;
    private static final int FIXED_BAR = 6;
    private static final int ROWS_NEEDED = 7;
    private static final int FIELDS = 8;

    private final List<ScoreFormula> formulas = new ArrayList<>();
    private final IntArrayList fields = new IntArrayList();
    private int rowsNeeded;

    /**
     * Adds a probe, and returns its place.
     *
     * @param near a row with which every candidate that reaches the bar has a product of {@code nearness} or more, in
     *     {@link FixedPoint}
     */
    int add(Query query, float bar, int near, int nearness) {
        rowsNeeded = Math.max(rowsNeeded, 1 + Math.max(Math.max(query.x(), query.y()), Math.max(query.z(), near)));
        int[] probe = {
            query.x(),
            query.y(),
            query.z(),
            near,
            nearness,
            Float.floatToRawIntBits(bar),
            FixedPoint.bar(bar),
            rowsNeeded
        };
        fields.addElements(fields.size(), probe);
        formulas.add(query.formula());
        return formulas.size() - 1;
    }

    int size() {
        return formulas.size();
    }

    /** Whether there is such a probe, and it and all before it can run once so many rows have been multiplied. */
    boolean isReady(int place, int rows) {
        return place < size() && field(place, ROWS_NEEDED) <= rows;
    }

    /** Raises each row's number to the count of rows at which its last probe here is ready. */
    void noteUses(int[] neededUntil) {
        for (int place = 0; place < size(); place++) {
            for (int row = X; row <= NEAR; row++) {
                neededUntil[field(place, row)] = Math.max(neededUntil[field(place, row)], field(place, ROWS_NEEDED));
            }
        }
    }

    /** Ends the adding. From here on, products are looked for in the slots of their rows. */
    void moveTo(RowSlots slots) {
        for (int place = 0; place < size(); place++) {
            for (int row = X; row <= NEAR; row++) {
                fields.set(FIELDS * place + row, slots.of(field(place, row)));
            }
        }
    }

    /** Whether any candidate of a tile may reach the bar, given the largest product in each slot. */
    boolean mayReach(int place, int[] largest) {
        return largest[field(place, NEAR)] >= field(place, NEARNESS);
    }

    /** Whether the probe is counted by {@link #tally}, rather than from its {@link #margins}. */
    boolean isFixedPoint(int place) {
        return formulas.get(place) instanceof ScoreFormula.Offset;
    }

    void tally(int place, int[][] slots, int size, FixedPoint.Tally tally) {
        tally.add(
                place,
                slots[field(place, X)],
                slots[field(place, Y)],
                slots[field(place, Z)],
                size,
                field(place, FIXED_BAR));
    }

    float bar(int place) {
        return Float.intBitsToFloat(field(place, FLOAT_BAR));
    }

    void margins(int place, float[][] slots, float bar, float[] margins) {
        formulas.get(place)
                .margins(slots[field(place, X)], slots[field(place, Y)], slots[field(place, Z)], bar, margins);
    }

    private int field(int place, int field) {
        return fields.getInt(FIELDS * place + field);
    }
}

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import org.analogyindex.searcher.internal.embedding.Queries.Query;

/**
 * A list of queries, each with its bar. A batch has up to millions, and walks them for every tile, so their numbers lie
 * in one array.
 */
final class Probes {
    private static final int FIELDS = 7;

    private final List<ScoreFormula> formulas = new ArrayList<>();
    private final IntList fields = new IntArrayList();

    /**
     * Adds a probe, and returns its place.
     *
     * @param near a row with which every candidate that reaches the bar has a product of {@code nearness} or more, in
     *     {@link FixedPoint}
     */
    int add(Query query, float bar, int near, int nearness) {
        int[] probe = {
            query.x(), query.y(), query.z(), Float.floatToRawIntBits(bar), FixedPoint.bar(bar), near, nearness
        };
        fields.addElements(fields.size(), probe);
        formulas.add(query.formula());
        return formulas.size() - 1;
    }

    int size() {
        return formulas.size();
    }

    /** Whether any candidate of a tile may reach the bar, given the largest product of each row. */
    boolean mayReach(int place, int[] largest) {
        return largest[field(place, 5)] >= field(place, 6);
    }

    /** Whether the probe is counted by {@link #reaching}, rather than from its {@link #margins}. */
    boolean isFixedPoint(int place) {
        return formulas.get(place) instanceof ScoreFormula.Offset;
    }

    int reaching(int place, int[][] rows, int size, int[] scratch) {
        return FixedPoint.reaching(
                rows[field(place, 0)], rows[field(place, 1)], rows[field(place, 2)], size, field(place, 4), scratch);
    }

    void margins(int place, float[][] rows, float[] margins) {
        float bar = Float.intBitsToFloat(field(place, 3));
        formulas.get(place).margins(rows[field(place, 0)], rows[field(place, 1)], rows[field(place, 2)], bar, margins);
    }

    private int field(int place, int field) {
        return fields.getInt(FIELDS * place + field);
    }
}

package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A tile of candidates as an inverted index of their {@link FeatureCounts}. A rare feature lists its columns, and a
 * common one has a whole row of counts, which is added with vector instructions. The counts are floats for that reason:
 * they are whole numbers, and so add up exactly in any order.
 */
final class CountTile implements Queries.Tile {
    /** From so many uses in a tile, adding a whole row is quicker than visiting them. */
    private static final int COMMON = 48;

    private final FeatureCounts space;
    private final int[] textOfRow;

    /** How often the tile holds each feature, and where it starts in {@link #columns} or stands in {@link #common}. */
    private final int[] uses;

    private final int[] places;
    private final IntList present = new IntArrayList();
    private final List<float[]> common = new ArrayList<>();
    private final float[] scales = new float[RankCounter.WIDTH];
    private int[] columns = {};

    CountTile(FeatureCounts space, int[] textOfRow) {
        this.space = space;
        this.textOfRow = textOfRow;
        uses = new int[space.distinctFeatures];
        places = new int[space.distinctFeatures];
    }

    @Override
    public void load(int[] candidates, int first, int size) {
        present.forEach((int feature) -> uses[feature] = 0);
        present.clear();
        for (int j = 0; j < size; j++) {
            scales[j] = space.inverseNorms[candidates[first + j]];
            for (int feature : space.features[candidates[first + j]]) {
                if (uses[feature]++ == 0) {
                    present.add(feature);
                }
            }
        }
        makeRoom();
        for (int j = 0; j < size; j++) {
            for (int feature : space.features[candidates[first + j]]) {
                if (uses[feature] >= COMMON) {
                    common.get(places[feature])[j]++;
                } else {
                    columns[--places[feature]] = j;
                }
            }
        }
    }

    @Override
    public void multiply(int firstRow, int count, float[][] products) {
        for (int i = 0; i < count; i++) {
            int text = textOfRow[firstRow + i];
            Arrays.fill(products[i], 0);
            for (int feature : space.features[text]) {
                if (uses[feature] >= COMMON) {
                    add(common.get(places[feature]), products[i]);
                } else {
                    addOnes(places[feature], uses[feature], products[i]);
                }
            }
            toCosines(products[i], space.inverseNorms[text], scales);
        }
    }

    /** Gives each common feature an empty row, and each rare one the end of its columns, which are filled backwards. */
    private void makeRoom() {
        int rows = 0;
        int end = 0;
        for (int feature : present) {
            if (uses[feature] < COMMON) {
                end += uses[feature];
                places[feature] = end;
            } else {
                if (rows == common.size()) {
                    common.add(new float[RankCounter.WIDTH]);
                }
                Arrays.fill(common.get(rows), 0);
                places[feature] = rows++;
            }
        }
        columns = columns.length < end ? new int[2 * end] : columns;
    }

    private void addOnes(int start, int count, float[] dots) {
        for (int i = start; i < start + count; i++) {
            dots[columns[i]]++;
        }
    }

    private static void add(float[] counts, float[] dots) {
        for (int j = 0; j < dots.length; j++) {
            dots[j] += counts[j];
        }
    }

    private static void toCosines(float[] dots, float scale, float[] scales) {
        for (int j = 0; j < dots.length; j++) {
            dots[j] = FeatureCounts.cosine(dots[j], scale, scales[j]);
        }
    }
}

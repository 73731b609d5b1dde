package org.analogyindex.research.internal.ranking;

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
    private static final int COMMON = 32;

    private final FeatureCounts space;
    private final int[] textOfRow;

    /** Copies, so that they lie in memory in the order in which they are read. */
    private final int[][] featuresOfRow;

    /** How often the tile holds each feature, and where it starts in {@link #columns} or stands in {@link #common}. */
    private final int[] uses;

    private final int[] places;
    private final IntList present = new IntArrayList();
    private final List<float[]> common = new ArrayList<>();
    private final float[] scales = new float[COLUMNS];
    private int[] columns = {};

    CountTile(FeatureCounts space, int[] textOfRow) {
        this.space = space;
        this.textOfRow = textOfRow;
        featuresOfRow = Arrays.stream(textOfRow)
                .mapToObj(text -> space.features[text].clone())
                .toArray(int[][]::new);
        uses = new int[space.distinctFeatures];
        places = new int[space.distinctFeatures];
    }

    @Override
    public void load(int[] candidates, int first, int size) {
        present.forEach((int feature) -> uses[feature] = 0);
        present.clear();
        for (int j = 0; j < size; j++) {
            scales[FIRST_COLUMN + j] = space.inverseNorms[candidates[first + j]];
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
                    common.get(places[feature])[FIRST_COLUMN + j]++;
                } else {
                    columns[--places[feature]] = FIRST_COLUMN + j;
                }
            }
        }
    }

    @Override
    public void multiply(int firstRow, int count, float[][] products) {
        for (int i = 0; i < count; i++) {
            int[] features = featuresOfRow[firstRow + i];
            Arrays.fill(products[i], 0);
            // Whole rows come first: a vector that reads what was just written column by column has to wait.
            for (int feature : features) {
                if (uses[feature] >= COMMON) {
                    add(common.get(places[feature]), products[i]);
                }
            }
            for (int feature : features) {
                if (uses[feature] < COMMON) {
                    addOnes(places[feature], uses[feature], products[i]);
                }
            }
            toCosines(products[i], space.inverseNorms[textOfRow[firstRow + i]], scales);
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
                    common.add(new float[COLUMNS]);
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
        for (int j = FIRST_COLUMN - 1; j < dots.length; j++) {
            dots[j] += counts[j];
        }
    }

    private static void toCosines(float[] dots, float scale, float[] scales) {
        for (int j = FIRST_COLUMN - 1; j < dots.length; j++) {
            dots[j] = FeatureCounts.cosine(dots[j], scale, scales[j]);
        }
    }
}

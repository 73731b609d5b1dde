package org.analogyindex.core.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Differences of short lists in which an item may stand several times. The time grows with the product of their lengths. */
public final class Multisets {
    private Multisets() {}

    /** The items that are left, in their order, once each of the others has taken away its first equal. */
    public static <T> List<T> minus(List<T> items, List<T> others) {
        List<T> left = new ArrayList<>(items);
        others.forEach(left::remove);
        return left;
    }

    /** The same for ids. */
    public static int[] minus(int[] items, int[] others) {
        IntArrayList left = new IntArrayList(items);
        for (int other : others) {
            left.rem(other);
        }
        return left.toIntArray();
    }
}

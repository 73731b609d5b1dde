package org.analogyindex.core.internal;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/** Disjoint sets of numbers from 0, with path halving. At first each is alone. Not thread-safe. */
public final class DisjointSets {
    private final IntList parents = new IntArrayList();

    /** Makes one set of the sets of two numbers. */
    public void join(int x, int y) {
        int first = root(x);
        int second = root(y);
        parents.set(Math.max(first, second), Math.min(first, second));
    }

    /** The smallest number in a member's set. */
    public int root(int member) {
        while (parents.size() <= member) {
            parents.add(parents.size());
        }
        int x = member;
        while (parents.getInt(x) != x) {
            parents.set(x, parents.getInt(parents.getInt(x)));
            x = parents.getInt(x);
        }
        return x;
    }
}

package org.analogyindex.searcher.internal.cluster;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.IntPredicate;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.internal.Heap;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Gives maximal cliques of a graph, one at a time, until they hold every edge that was asked for. Each starts from an
 * edge that none has held, so none comes twice. Rows of the adjacency matrix are bit sets, made when first needed, and
 * adding a vertex to a clique costs a few operations for every 64 vertices. Not thread-safe.
 */
final class CliqueCover {
    /** With more vertices than this, a clique that is the only one wanted is found without whole rows. */
    private static final int LARGE = 16;

    /** The open edges of a vertex that has none left. */
    private static final long[] NONE_OPEN = {};

    private final PairGraph graph;
    private final int size;
    private final IntPredicate isSeed;
    private final int across;
    private final Heap.Reservation memory;
    private final CliqueCandidates candidates;

    // The row of each vertex, as the words of two bit sets: its neighbours, and those to which its edge is still to be
    // held. Both are null until the row is made.
    private final long[][] neighbours;
    private final long[][] open;

    /** The members of the last clique that may have an open edge to another. */
    private final IntArrayList toClose = new IntArrayList();

    private int seed;

    /** Covers the edges that touch a seed and join first sentences at least {@code across} apart. */
    CliqueCover(PairGraph graph, IntPredicate isSeed, int across, Heap.Reservation memory) {
        this.graph = graph;
        this.isSeed = isSeed;
        this.across = across;
        this.memory = memory;
        size = graph.size();
        candidates = new CliqueCandidates(size);
        neighbours = new long[size][];
        open = new long[size][];
    }

    /**
     * The vertices of the next clique, or null when every edge has been held.
     *
     * @param mayBeOnly whether the caller is unlikely to ask for a second
     */
    int @Nullable [] next(boolean mayBeOnly) {
        // The last clique is closed only now, since the first is often the only one that is wanted.
        boolean isFirst = toClose.isEmpty();
        if (toClose.size() == size) {
            return null; // It had every vertex, as it has in most classes.
        } else if (!isFirst) {
            close(toClose.toIntArray());
            if (graph.isSymmetric()) {
                close(toClose.intStream().map(graph::mirror).toArray());
            }
            toClose.clear();
        }
        for (; seed < size; seed++) {
            if (isSeed.test(seed)) {
                makeRow(seed);
                if (!new FixedBitSet(open[seed], size).scanIsEmpty()) {
                    return grow(isFirst, mayBeOnly && size > LARGE);
                }
                open[seed] = NONE_OPEN;
            }
        }
        return null;
    }

    // The candidates are the common neighbours of all members, so the clique is maximal when there are none. The one
    // that brings the most open edges is taken first, which makes for far fewer cliques.
    private int[] grow(boolean isFirst, boolean mayBeOnly) {
        IntArrayList members = new IntArrayList();
        candidates.start(neighbours[seed]);
        for (int vertex = seed; vertex >= 0; vertex = candidates.best()) {
            members.add(vertex);
            boolean openToEarlier = candidates.hasGain(vertex);
            // The first clique does without whole rows if no later one would use them, or there is no room for them.
            boolean isPartial = isFirst && (mayBeOnly ? neighbours[vertex] == null : !tryMakeRow(vertex));
            boolean openToLater = isPartial ? admitWithPartialRow(vertex) : admit(vertex);
            if (openToEarlier || openToLater) {
                toClose.add(vertex);
            }
        }
        return members.toIntArray();
    }

    private boolean admit(int vertex) {
        makeRow(vertex);
        return candidates.admit(neighbours[vertex], open[vertex]);
    }

    /** Before any edge is closed, a row need be right for the candidates alone. */
    private boolean admitWithPartialRow(int vertex) {
        PairGraph.Row row = graph.row(vertex, candidates.vertices(), across);
        return candidates.admit(row.neighbours().getBits(), row.far().getBits());
    }

    private void close(int[] clique) {
        FixedBitSet members = new FixedBitSet(size);
        for (int vertex : clique) {
            members.set(vertex);
        }
        for (int vertex : clique) {
            makeRow(vertex);
            remove(open[vertex], members.getBits());
        }
    }

    private static void remove(long[] set, long[] members) {
        for (int word = 0; word < set.length; word++) {
            set[word] &= ~members[word];
        }
    }

    private void makeRow(int vertex) {
        if (!tryMakeRow(vertex)) {
            throw outOfMemory();
        }
    }

    private boolean tryMakeRow(int vertex) {
        if (neighbours[vertex] == null && memory.tryAdd(size / 4)) {
            PairGraph.Row row = graph.row(vertex, graph.vertices(), across);
            neighbours[vertex] = row.neighbours().getBits();
            open[vertex] = row.far().getBits();
        }
        return neighbours[vertex] != null;
    }

    private OutOfResourcesException outOfMemory() {
        long needed = (long) size * size / 4;
        String problem = "a class of " + size + " pairs needs more memory";
        return needed > Heap.BUDGET
                ? new OutOfResourcesException(
                        problem,
                        Hint.of("mask less, or give Java a larger heap with %s", Hint.heap(needed / 500_000_000 + 1)))
                : new OutOfResourcesException(
                        problem + " than other work has left",
                        Hint.of(
                                "try again later, or give Java a larger heap with %s",
                                Hint.heap(Heap.BUDGET / 250_000_000 + 1)));
    }
}

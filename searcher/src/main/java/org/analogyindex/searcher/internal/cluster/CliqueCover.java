package org.analogyindex.searcher.internal.cluster;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.internal.Deadline;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * Gives maximal cliques of a graph, one at a time, until they hold every edge that was asked for. Each starts from an
 * edge that none has held, so none comes twice. Rows of the adjacency matrix are bit sets, made when first needed, and
 * adding a vertex to a clique costs a few operations for every 64 vertices. Not thread-safe.
 */
final class CliqueCover {
    private static final int LARGE = 16;

    private final PairGraph graph;
    private final IntPredicate isSeed;
    private final int across;
    private final @Nullable Row[] rows;
    private final HeapReservation memory;
    private int seed;
    private int @Nullable [] last;

    /** A vertex's neighbours, and those to which its edge is still to be held. */
    private record Row(FixedBitSet neighbours, FixedBitSet open) {}

    /** Covers the edges that touch a seed and join first sentences at least {@code across} apart. */
    CliqueCover(PairGraph graph, IntPredicate isSeed, int across, HeapReservation memory) {
        this.graph = graph;
        this.isSeed = isSeed;
        this.across = across;
        this.memory = memory;
        rows = new Row[graph.size()];
    }

    /** The vertices of the next clique, or null when every edge has been held. */
    int @Nullable [] next() {
        // The last clique is closed only now, since the first is often the only one that is wanted.
        if (last != null) {
            close(last);
            if (graph.isSymmetric()) {
                close(Arrays.stream(last).map(graph::mirror).toArray());
            }
        }
        while (seed < rows.length && !(isSeed.test(seed) && !row(seed).open().scanIsEmpty())) {
            seed++;
        }
        last = seed == rows.length ? null : grow();
        return last == null ? null : last.clone();
    }

    // The candidates are the common neighbours of all members, so the clique is maximal when there are none. The one
    // that brings the most open edges is taken first, which makes for far fewer cliques.
    private int[] grow() {
        IntArrayList members = new IntArrayList();
        CliqueCandidates candidates = new CliqueCandidates(row(seed).neighbours());
        // Before any edge is closed, a large graph's rows are made for the candidates alone, and are not kept.
        boolean partial = last == null && rows.length > LARGE;
        for (int vertex = seed; vertex >= 0; vertex = candidates.best()) {
            members.add(vertex);
            Row row = partial ? rowAmong(vertex, candidates.vertices()) : row(vertex);
            candidates.admit(row.neighbours(), row.open());
        }
        return members.toIntArray();
    }

    private void close(int[] clique) {
        FixedBitSet members = new FixedBitSet(rows.length);
        for (int vertex : clique) {
            members.set(vertex);
        }
        for (int vertex : clique) {
            row(vertex).open().andNot(members);
        }
    }

    private Row row(int vertex) {
        Row row = rows[vertex];
        if (row == null) {
            if (!memory.tryAdd(rows.length / 4)) {
                throw outOfMemory();
            }
            row = rowAmong(vertex, graph.vertices());
            rows[vertex] = row;
        }
        return row;
    }

    private OutOfResourcesException outOfMemory() {
        long needed = (long) rows.length * rows.length / 4;
        String problem = "a class of " + rows.length + " pairs needs more memory";
        return needed > HeapReservation.BUDGET
                ? new OutOfResourcesException(
                        problem,
                        Hint.of("mask less, or give Java a larger heap with %s", Hint.heap(needed / 500_000_000 + 1)))
                : new OutOfResourcesException(
                        problem + " than other work has left",
                        Hint.of(
                                "try again later, or give Java a larger heap with %s",
                                Hint.heap(HeapReservation.BUDGET / 250_000_000 + 1)));
    }

    private Row rowAmong(int vertex, FixedBitSet among) {
        Deadline.check();
        Row row = new Row(new FixedBitSet(rows.length), new FixedBitSet(rows.length));
        graph.neighbours(vertex, among, row.neighbours(), across, row.open());
        return row;
    }
}

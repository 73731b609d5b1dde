package org.analogyindex.searcher.internal.cluster;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.DistanceBatch;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.formal.Renaming;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.RatioClass;
import org.apache.lucene.util.FixedBitSet;
import org.jspecify.annotations.Nullable;

/**
 * The graph of a class: a vertex is a pair, and an edge is an analogy. Vertices are numbered with the best connected
 * first, as judged by a sample, so that a greedy clique is a large one. Not thread-safe.
 */
final class PairGraph {
    private static final int SAMPLE = 32;

    private final RatioClass pairs;
    private final Distance fromA;
    private final Distance fromB;
    /** The pair of each vertex. */
    private final int[] order;

    private final int[][] firsts;
    private final int[][] seconds;
    /** In a symmetric class, the vertex that has the same two sentences the other way round. */
    private final int[] mirrors;

    /** The vertices whose second sentence is their first with one token renamed. */
    private final FixedBitSet renamings;

    private final FixedBitSet vertices;

    private @Nullable Batches batches;

    /** Measures from one pair to all: the first sentences, and the second ones. */
    private static final class Batches {
        final DistanceBatch firsts;
        final DistanceBatch seconds;
        final int[] toFirsts;
        final int[] toSeconds;

        Batches(int[][] firsts, int[][] seconds) {
            this.firsts = new DistanceBatch(firsts);
            this.seconds = new DistanceBatch(seconds);
            toFirsts = new int[firsts.length];
            toSeconds = new int[firsts.length];
        }
    }

    PairGraph(RatioClass pairs, QueryContext context) {
        this.pairs = pairs;
        fromA = context.scratch().fromA();
        fromB = context.scratch().fromB();
        order = new int[pairs.size()];
        firsts = new int[order.length][];
        seconds = new int[order.length][];
        mirrors = new int[pairs.isSymmetric() ? order.length : 0];
        renamings = new FixedBitSet(order.length);
        vertices = new FixedBitSet(order.length);
        vertices.set(0, order.length);
        Arrays.setAll(order, pair -> pair);
        arrange();
        if (order.length > 3) {
            int[] degrees = sampleDegrees();
            IntArrays.mergeSort(order, (x, y) -> Integer.compare(degrees[y], degrees[x]));
            arrange();
        }
    }

    /** The number of pairs in a class, a pair and its mirror image counting as one. */
    static int unorderedSize(RatioClass pairs) {
        return pairs.isSymmetric() ? pairs.size() / 2 : pairs.size();
    }

    int size() {
        return order.length;
    }

    /** The set of all vertices, which must not be changed. */
    FixedBitSet vertices() {
        return vertices;
    }

    /** A vertex's place in the class. */
    int pair(int vertex) {
        return order[vertex];
    }

    boolean isSymmetric() {
        return pairs.isSymmetric();
    }

    int mirror(int vertex) {
        return mirrors[vertex];
    }

    /**
     * Sets the bits of a vertex's neighbours, or at least of those among some vertices, in two empty sets.
     *
     * @param far gets some of them: at least those whose first sentence is {@code within} or more from this vertex's
     */
    void neighbours(int vertex, FixedBitSet among, FixedBitSet all, int within, FixedBitSet far) {
        // Two renamings of a class rename the same token, which changes no distance, so they need no test.
        if (renamings.get(vertex)) {
            all.or(renamings);
            far.or(renamings);
        }
        // A distance costs about as much alone as eight do in a batch.
        if (size() >= DistanceBatch.WORTHWHILE && FixedBitSet.andNotCount(among, all) * 8 > size()) {
            measureAll(vertex, all.getBits(), within, far.getBits());
        } else {
            measureEach(vertex, among.getBits(), all, within, far);
        }
        // Equal distances across make an analogy, unless both pairs have the same two sentences.
        int mirror = isSymmetric() ? mirrors[vertex] : vertex;
        all.clear(vertex);
        far.clear(vertex);
        all.clear(mirror);
        far.clear(mirror);
    }

    private void measureEach(int vertex, long[] among, FixedBitSet all, int within, FixedBitSet far) {
        fromA.from(firsts[vertex]);
        fromB.from(seconds[vertex]);
        for (int word = 0; word < among.length; word++) {
            for (long left = among[word] & ~all.getBits()[word]; left != 0; left &= left - 1) {
                int other = word << 6 | Long.numberOfTrailingZeros(left);
                int across = fromA.to(firsts[other]);
                if (across == fromB.to(seconds[other])) {
                    all.set(other);
                    if (ListedForm.isShortSide(within, across)) {
                        far.set(other);
                    }
                }
            }
        }
    }

    private void measureAll(int vertex, long[] all, int within, long[] far) {
        if (batches == null) {
            batches = new Batches(firsts, seconds);
        }
        int[] toFirsts = batches.toFirsts;
        int[] toSeconds = batches.toSeconds;
        batches.firsts.from(firsts[vertex], 0, toFirsts, fromA);
        batches.seconds.from(seconds[vertex], 0, toSeconds, fromB);
        for (int word = 0; word < all.length; word++) {
            long equal = 0;
            long near = 0;
            for (int other = word << 6; other < Math.min(size(), (word + 1) << 6); other++) {
                // Edges are a coin toss, so the sign of 0 - 1 stands in for a branch.
                equal |= ((toFirsts[other] ^ toSeconds[other]) - 1L) >>> 63 << other;
                if (!ListedForm.isShortSide(within, toFirsts[other])) {
                    near |= 1L << other;
                }
            }
            all[word] |= equal;
            far[word] |= equal & ~near;
        }
    }

    private int[] sampleDegrees() {
        int[] degrees = new int[order.length];
        int samples = Math.min(SAMPLE, order.length);
        for (int i = 0; i < samples; i++) {
            FixedBitSet row = new FixedBitSet(order.length);
            neighbours((int) ((long) i * order.length / samples), vertices, row, 0, row);
            for (int vertex = 0; vertex < order.length; vertex++) {
                degrees[vertex] += row.get(vertex) ? 1 : 0;
            }
        }
        return degrees;
    }

    private void arrange() {
        renamings.clear();
        batches = null;
        for (int vertex = 0; vertex < order.length; vertex++) {
            firsts[vertex] = pairs.firstTokens(order[vertex]);
            seconds[vertex] = pairs.secondTokens(order[vertex]);
            if (Renaming.holds(firsts[vertex], seconds[vertex])) {
                renamings.set(vertex);
            }
        }
        if (isSymmetric()) {
            Long2IntOpenHashMap byIds = new Long2IntOpenHashMap(order.length);
            for (int vertex = 0; vertex < order.length; vertex++) {
                byIds.put((long) pairs.first(order[vertex]) << 32 | pairs.second(order[vertex]), vertex);
            }
            Arrays.setAll(mirrors, v -> byIds.get((long) pairs.second(order[v]) << 32 | pairs.first(order[v])));
        }
    }
}

package org.analogyindex.searcher.internal.cluster;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.formal.PairDistances;
import org.analogyindex.core.internal.formal.Renaming;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioClass;
import org.apache.lucene.util.FixedBitSet;

/**
 * The graph of a class: a vertex is a pair, and an edge is an analogy. Vertices are numbered with the best connected
 * first, as judged by a sample, so that a greedy clique is a large one. Not thread-safe.
 */
final class PairGraph {
    private static final int SAMPLE = 32;
    private static final int NOT_MEASURED = Integer.MIN_VALUE;

    private final RatioClass pairs;
    private final IdReader context;
    /** The pair of each vertex. */
    private final int[] order;

    /** In a symmetric class, the vertex that has the same two sentences the other way round. */
    private final int[] mirrors;

    /** The vertices whose second sentence is their first with one token renamed. */
    private final FixedBitSet renamings;

    private final FixedBitSet vertices;

    /** In a class too small for batches, the distance across each two pairs, once it has been measured. */
    private final int[] remembered;

    private PairDistances distances;

    // Scratch space for turning a batch of distances into bits.
    private int[] flags = {};
    private int[] placeBits = {};

    /**
     * The neighbours of a vertex.
     *
     * @param far at least those whose first sentence is a given distance or more from this vertex's
     */
    record Row(FixedBitSet neighbours, FixedBitSet far) {}

    PairGraph(RatioClass pairs, IdReader context) {
        this.pairs = pairs;
        this.context = context;
        order = new int[pairs.size()];
        remembered = new int[order.length < PairDistances.WORTH_BATCHING ? order.length * order.length : 0];
        Arrays.fill(remembered, NOT_MEASURED);
        mirrors = new int[pairs.isSymmetric() ? order.length : 0];
        renamings = new FixedBitSet(order.length);
        vertices = new FixedBitSet(order.length);
        vertices.set(0, order.length);
        Arrays.setAll(order, pair -> pair);
        distances = arrange();
        if (order.length > 3) {
            int[] degrees = sampleDegrees();
            IntArrays.mergeSort(order, (x, y) -> Integer.compare(degrees[y], degrees[x]));
            distances = arrange();
        }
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

    /** The neighbours of a vertex, or at least those among some vertices. {@code within} says which are far. */
    Row row(int vertex, FixedBitSet among, int within) {
        Deadline.check();
        FixedBitSet all = new FixedBitSet(size());
        FixedBitSet far = new FixedBitSet(size());
        // Two renamings of a class rename the same token, which changes no distance, so they need no test.
        if (renamings.get(vertex)) {
            all.or(renamings);
            far.or(renamings);
        }
        // A batch measures all vertices. It is many times faster for each, but only once it has been fully compiled.
        if (remembered.length == 0 && FixedBitSet.andNotCount(among, all) * 2 > size()) {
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
        return new Row(all, far);
    }

    private void measureEach(int vertex, long[] among, FixedBitSet all, int within, FixedBitSet far) {
        distances.from(vertex);
        for (int word = 0; word < among.length; word++) {
            for (long left = among[word] & ~all.getBits()[word]; left != 0; left &= left - 1) {
                int other = word << 6 | Long.numberOfTrailingZeros(left);
                int across = other == vertex ? PairDistances.UNEQUAL : across(vertex, other);
                if (across != PairDistances.UNEQUAL) {
                    all.set(other);
                    if (ListedForm.isShortSide(within, across)) {
                        far.set(other);
                    }
                }
            }
        }
    }

    private int across(int vertex, int other) {
        if (remembered.length == 0) {
            return distances.to(other);
        }
        int slot = Math.min(order[vertex], order[other]) * size() + Math.max(order[vertex], order[other]);
        if (remembered[slot] == NOT_MEASURED) {
            remembered[slot] = distances.to(other);
        }
        return remembered[slot];
    }

    private void measureAll(int vertex, long[] all, int within, long[] far) {
        if (flags.length == 0) {
            flags = new int[all.length * Long.SIZE];
            placeBits = new int[flags.length];
            Arrays.setAll(placeBits, other -> 1 << other % 16);
        }
        flag(distances.toAll(vertex, 0), within, placeBits, flags);
        for (int word = 0; word < all.length; word++) {
            for (int shift = 0; shift < Long.SIZE; shift += 16) {
                int merged = mergeFour(word * Long.SIZE + shift)
                        | mergeFour(word * Long.SIZE + shift + 4)
                        | mergeFour(word * Long.SIZE + shift + 8)
                        | mergeFour(word * Long.SIZE + shift + 12);
                all[word] |= (merged & 0xFFFFL) << shift;
                far[word] |= (long) (merged >>> 16) << shift;
            }
        }
    }

    /**
     * Gives each neighbour its bit among 16, and a far one the same bit in the high half too. Sign bits stand in for
     * branches, so this loop becomes vector instructions.
     */
    private static void flag(int[] across, int within, int[] placeBits, int[] flags) {
        for (int i = 0; i < across.length; i++) {
            flags[i] = (placeBits[i] & (PairDistances.UNEQUAL - across[i]) >> 31)
                    | (placeBits[i] << 16 & (within - 1 - across[i]) >> 31);
        }
    }

    private int mergeFour(int at) {
        return flags[at] | flags[at + 1] | flags[at + 2] | flags[at + 3];
    }

    private int[] sampleDegrees() {
        int[] degrees = new int[order.length];
        int samples = Math.min(SAMPLE, order.length);
        for (int i = 0; i < samples; i++) {
            FixedBitSet row =
                    row((int) ((long) i * order.length / samples), vertices, 0).neighbours();
            for (int vertex = 0; vertex < order.length; vertex++) {
                degrees[vertex] += row.get(vertex) ? 1 : 0;
            }
        }
        return degrees;
    }

    private PairDistances arrange() {
        renamings.clear();
        for (int vertex = 0; vertex < order.length; vertex++) {
            if (Renaming.holds(pairs.firstTokens(order[vertex]), pairs.secondTokens(order[vertex]))) {
                renamings.set(vertex);
            }
        }
        if (isSymmetric()) {
            Long2IntOpenHashMap byIds = new Long2IntOpenHashMap(order.length);
            for (int vertex = 0; vertex < order.length; vertex++) {
                byIds.put(IntPair.of(pairs.first(order[vertex]), pairs.second(order[vertex])), vertex);
            }
            Arrays.setAll(
                    mirrors,
                    v -> byIds.get(IntPair.swapped(IntPair.of(pairs.first(order[v]), pairs.second(order[v])))));
        }
        return pairs.distances(this::pair, context);
    }
}

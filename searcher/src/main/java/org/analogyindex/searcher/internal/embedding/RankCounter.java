package org.analogyindex.searcher.internal.embedding;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntConsumer;
import org.analogyindex.core.internal.Parallel;

/**
 * Counts, for many queries at once, the candidates whose score reaches a threshold, the bar. Questions share few sentences, so each tile of
 * candidates is multiplied once by each distinct vector, and a query then only adds up three rows of products. The
 * candidates stay on disk, so memory does not depend on their number.
 */
final class RankCounter {
    /** Candidates in a tile. A row of products is then 4 kB. */
    static final int WIDTH = 1024;

    private record Probe(ScoreFormula formula, int x, int y, int z, float bar) {}

    private final List<float[]> vectors = new ArrayList<>();
    private final IdentityHashMap<float[], Integer> rows = new IdentityHashMap<>();
    private final List<Probe> probes = new ArrayList<>();
    private final Map<Probe, Integer> places = new HashMap<>();

    /** Adds a query, unless it is there already, and returns the place of its count. */
    int add(QueryVectors.Query query, float bar) {
        Probe probe = new Probe(query.formula(), row(query.x()), row(query.y()), row(query.z()), bar);
        return placeOf(probe, probes, places);
    }

    /**
     * Counts among some texts of a space.
     *
     * @param tileDone hears the number of each finished tile's candidates, on any thread
     */
    int[] run(VectorSpace space, int[] candidates, int threads, IntConsumer tileDone) {
        Queue<int[]> shares = new ConcurrentLinkedQueue<>();
        Parallel.run(threads, (candidates.length + WIDTH - 1) / WIDTH, () -> {
            Worker worker = new Worker(space, candidates);
            shares.add(worker.counts);
            return tile -> tileDone.accept(worker.count(tile * WIDTH));
        });
        int[] counts = new int[probes.size()];
        for (int[] share : shares) {
            for (int i = 0; i < counts.length; i++) {
                counts[i] += share[i];
            }
        }
        return counts;
    }

    private int row(float[] vector) {
        return placeOf(vector, vectors, rows);
    }

    private static <T> int placeOf(T item, List<T> list, Map<T, Integer> places) {
        return places.computeIfAbsent(item, unused -> {
            list.add(item);
            return list.size() - 1;
        });
    }

    /** How many margins have a clear sign bit. Java 17 cannot vectorise this, so four sums run side by side. */
    private static int reaching(float[] margins) {
        int below0 = 0;
        int below1 = 0;
        int below2 = 0;
        int below3 = 0;
        for (int j = 0; j < WIDTH; j += 4) {
            below0 += Float.floatToRawIntBits(margins[j]) >> 31;
            below1 += Float.floatToRawIntBits(margins[j + 1]) >> 31;
            below2 += Float.floatToRawIntBits(margins[j + 2]) >> 31;
            below3 += Float.floatToRawIntBits(margins[j + 3]) >> 31;
        }
        return WIDTH + below0 + below1 + below2 + below3;
    }

    private final class Worker {
        final int[] counts = new int[probes.size()];
        private final float[][] queries = vectors.toArray(float[][]::new);
        private final VectorSpace.Reader reader;
        private final int[] candidates;
        private final float[] candidate;
        private final float[][] tile;
        private final float[][] products;
        private final float[] margins;

        Worker(VectorSpace space, int[] candidates) {
            this.candidates = candidates;
            reader = space.readers().get();
            candidate = new float[space.length()];
            margins = new float[WIDTH];
            tile = new float[candidate.length][WIDTH];
            products = new float[queries.length][WIDTH];
        }

        /** The last tile may be short. The columns after it keep old values, and are not counted. */
        int count(int first) {
            int size = Math.min(WIDTH, candidates.length - first);
            for (int j = 0; j < size; j++) {
                reader.read(candidates[first + j], candidate);
                for (int k = 0; k < candidate.length; k++) {
                    tile[k][j] = candidate[k];
                }
            }
            Cosines.ofTile(queries, tile, products);
            for (int i = 0; i < counts.length; i++) {
                Probe probe = probes.get(i);
                probe.formula.margins(products[probe.x], products[probe.y], products[probe.z], probe.bar, margins);
                Arrays.fill(margins, size, WIDTH, -1);
                counts[i] += reaching(margins);
            }
            return size;
        }
    }
}

package org.analogyindex.research.internal.ranking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.research.internal.ranking.Queries.Query;
import org.analogyindex.searcher.internal.embedding.Cosines;
import org.analogyindex.searcher.internal.embedding.RankRules.Scored;

/**
 * Counts, for many queries at once, the candidates whose score reaches a threshold, the bar. Questions share few
 * sentences, so each tile of candidates is multiplied once by each distinct vector, and a query then only adds up three
 * rows of products, as soon as it has them. The candidates are read a tile at a time, so memory does not
 * depend on their number.
 */
final class RankCounter {
    /** Candidates in a tile. A row of products is then 4 kB. */
    static final int WIDTH = 1024;

    /** Rounding moves a cosine by far less than this, so a bound that is lowered by it rules nothing out wrongly. */
    private static final float MARGIN = 1e-3f;

    private record Repeated(Query query, float bar) {}

    private final Queries queries;
    private final Probes probes = new Probes();
    private final Map<Repeated, Integer> places = new HashMap<>();

    /** The queries whose top candidate is wanted, and for each the candidates that are eligible. */
    private final Probes watched = new Probes();

    private final List<IntPredicate> eligible = new ArrayList<>();
    private final Queue<Worker> workers = new ConcurrentLinkedQueue<>();
    private boolean keepsFloats;

    RankCounter(Queries queries) {
        this.queries = queries;
    }

    /** Adds a query, and returns the place of its count. Those that ignore A and B often repeat, and share a place. */
    int add(Query query, float bar) {
        keepsFloats |= !(query.formula() instanceof ScoreFormula.Offset);
        return query.x() == query.y()
                ? places.computeIfAbsent(new Repeated(query, bar), unused -> addUnbounded(probes, query, bar))
                : addUnbounded(probes, query, bar);
    }

    /**
     * The same for a query that is one vector Q, and an answer that reaches the bar. The answer is within some angle of
     * Q, and so is every candidate that reaches the bar. They are then within twice that angle of each other, and a
     * tile with no candidate so near the answer is passed over. A low bar would bound nothing, and magnify rounding.
     */
    int addNear(Query query, float bar, int answer, float squaredLength) {
        float leastCosine = 2 * bar * bar / squaredLength - 1;
        return bar > 0.25f && leastCosine > 0
                ? probes.add(query, bar, queries.rowOf(answer), Cosines.toFixed(leastCosine - MARGIN))
                : add(query, bar);
    }

    /** Asks for a query's top candidate, and returns its place. */
    int watch(Query query, IntPredicate among) {
        keepsFloats = true;
        eligible.add(among);
        return addUnbounded(watched, query, 0);
    }

    /** The most bytes that the rows of products will take in each thread. */
    long rowBytes() {
        return (long) queries.rows() * Float.BYTES * WIDTH * (keepsFloats ? 2 : 1);
    }

    /**
     * Scores the candidates, once.
     *
     * @param tileDone hears the number of each finished tile's candidates, on any thread
     */
    void run(int[] candidates, int threads, IntConsumer tileDone) {
        int[] neededUntil = IntStream.rangeClosed(1, queries.rows()).toArray();
        probes.noteUses(neededUntil);
        watched.noteUses(neededUntil);
        RowSlots slots = new RowSlots(neededUntil, TileCosines.ROWS_AT_ONCE);
        probes.moveTo(slots);
        watched.moveTo(slots);
        Parallel.run(threads, (candidates.length + WIDTH - 1) / WIDTH, () -> {
            Worker worker = new Worker(candidates, slots);
            workers.add(worker);
            return tile -> tileDone.accept(worker.score(tile * WIDTH));
        });
    }

    /** After the run, how many candidates reach the bar of that place. */
    int count(int place) {
        int count = 0;
        for (Worker worker : workers) {
            count += worker.counts[place];
        }
        return count;
    }

    /** After the run, the top candidate of that place: the lowest number among equals, or -1 if none is eligible. */
    int top(int place) {
        Scored top = new Scored(-1, Float.NEGATIVE_INFINITY);
        for (Worker worker : workers) {
            Scored own = worker.tops[place];
            top = own.score() > top.score() || (own.score() == top.score() && own.id() < top.id()) ? own : top;
        }
        return top.id();
    }

    private static int addUnbounded(Probes list, Query query, float bar) {
        return list.add(query, bar, query.z(), Integer.MIN_VALUE);
    }

    private final class Worker {
        final int[] counts = new int[probes.size()];
        final Scored[] tops = new Scored[watched.size()];
        private final int[][] fixed;
        private final int[] largest;
        private final float[][] products;
        private final float[][] block = new float[TileCosines.ROWS_AT_ONCE][Queries.Tile.COLUMNS];
        private final Queries.Tile tile = queries.newTile();
        private final float[] margins = new float[WIDTH];
        private final FixedPoint.Tally tally = new FixedPoint.Tally(counts);
        private final SignCounter signs = new SignCounter();
        private final int[] candidates;
        private final RowSlots slots;

        Worker(int[] candidates, RowSlots slots) {
            this.slots = slots;
            fixed = new int[slots.size()][WIDTH];
            largest = new int[slots.size()];
            products = new float[keepsFloats ? slots.size() : 0][WIDTH];
            this.candidates = candidates;
            Arrays.fill(tops, new Scored(-1, Float.NEGATIVE_INFINITY));
        }

        /** The last tile may be short. The columns after it keep old values, and are not counted. */
        int score(int first) {
            int size = Math.min(WIDTH, candidates.length - first);
            tile.load(candidates, first, size);
            for (int row = 0, probe = 0, watch = 0; row < queries.rows(); row += block.length) {
                int end = Math.min(row + block.length, queries.rows());
                multiply(row, end - row, size);
                probe = countReady(probe, end, size);
                for (; watched.isReady(watch, end); watch++) {
                    tops[watch] = raise(watch, first, size);
                }
            }
            tally.settle();
            return size;
        }

        private void multiply(int firstRow, int count, int size) {
            tile.multiply(firstRow, count, block);
            for (int i = 0; i < count; i++) {
                int slot = slots.of(firstRow + i);
                largest[slot] = FixedPoint.convert(block[i], size, fixed[slot]);
                if (keepsFloats) {
                    System.arraycopy(block[i], Queries.Tile.FIRST_COLUMN, products[slot], 0, WIDTH);
                }
            }
        }

        /** Counts for the probes from the first that need no more than so many rows, and returns the next probe. */
        private int countReady(int first, int rows, int size) {
            int probe = first;
            for (; probes.isReady(probe, rows); probe++) {
                if (probes.mayReach(probe, largest)) {
                    count(probe, size);
                }
            }
            return probe;
        }

        private void count(int probe, int size) {
            if (probes.isFixedPoint(probe)) {
                probes.tally(probe, fixed, size, tally);
            } else {
                probes.margins(probe, products, probes.bar(probe), margins);
                Arrays.fill(margins, size, WIDTH, -1);
                counts[probe] += signs.reaching(margins);
            }
        }

        private Scored raise(int watch, int first, int size) {
            Scored top = tops[watch];
            watched.margins(watch, products, top.score(), margins);
            if (signs.reaching(margins) == 0) {
                return top; // As in most tiles, no candidate scores as much as the best so far.
            }
            watched.margins(watch, products, 0, margins);
            float best = top.score();
            for (int j = 0; j < size; j++) {
                if (margins[j] > best && eligible.get(watch).test(candidates[first + j])) {
                    best = margins[j];
                    top = new Scored(candidates[first + j], best);
                }
            }
            return top;
        }
    }
}

package org.analogyindex.research.dataset;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.internal.query.AnalogyWalk;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.jspecify.annotations.Nullable;

/**
 * Gives each sentence its split. A <em>unit</em> is the sentences with one signature, named by the first of them. A
 * region starts at a random unit and spreads breadth first, a whole analogy at a time, until it is full or has nowhere
 * to go. Dev and test take regions in turn until each has its share, and the rest is train.
 */
final class SplitAssigner {
    /** Past this many analogies, regions spread along a uniform sample of them, so that memory is bounded. */
    private static final int MOST_ANALOGIES = 4_000_000;

    /** No region has more than this part of a split, so that a split is more than one family of sentences. */
    private static final int REGIONS = 8;

    private final Random random;
    private final int[] unitOf;
    private final @Nullable Split[] splitOf;
    private final BitSet inAnalogy = new BitSet();

    /** The four units of each analogy. */
    private final IntList quadruples = new IntArrayList();

    /** The analogies of unit u are {@code incident[starts[u]]} up to {@code incident[starts[u + 1]]}. */
    private final int[] starts;

    private int[] incident = {};

    private SplitAssigner(IndexStore store, long seed) {
        random = new Random(seed);
        unitOf = new int[store.size()];
        splitOf = new Split[store.size()];
        starts = new int[store.size() + 1];
        IndexStore.Fields fields = store.fields();
        Long2IntMap units = new Long2IntOpenHashMap(store.size());
        for (int id = 0; id < unitOf.length; id++) {
            long signature = fields.signatures().of(id);
            units.putIfAbsent(signature, id);
            unitOf[id] = units.get(signature);
            if (fields.ratios().analogiesOf(id) > 0) {
                inAnalogy.set(unitOf[id]);
            }
        }
    }

    /** The split of each sentence, by its id. */
    static Split[] of(IndexStore store, DatasetOptions options, Progress progress) {
        SplitAssigner regions = new SplitAssigner(store, options.seed());
        regions.readAnalogies(store, progress);
        regions.growAll(options.heldOut());
        return regions.finish(options.heldOut());
    }

    private void readAnalogies(IndexStore store, Progress progress) {
        long count = store.manifest().statistics().analogies().count();
        progress.stage("Growing the splits", count);
        for (AnalogyWalk walk = new AnalogyWalk(store); walk.next(); progress.advance(1)) {
            if (count <= MOST_ANALOGIES || random.nextDouble() * count < MOST_ANALOGIES) {
                quadruples.addAll(IntList.of(unitOf[walk.a()], unitOf[walk.b()], unitOf[walk.c()], unitOf[walk.d()]));
            }
        }
        quadruples.forEach((int unit) -> starts[unit]++);
        Arrays.parallelPrefix(starts, Integer::sum);
        incident = new int[quadruples.size()];
        // Filled from each unit's end, so that analogies of small classes come first: those are the easiest to lose.
        for (int i = 0; i < incident.length; i++) {
            incident[--starts[quadruples.getInt(i)]] = i / 4;
        }
    }

    private void growAll(double share) {
        int[] seeds = IntArrays.shuffle(inAnalogy.stream().toArray(), random);
        int quota = (int) (share * seeds.length);
        int dev = 0;
        int test = 0;
        for (int seed : seeds) {
            int room = quota - Math.min(dev, test);
            if (room >= 3 && splitOf[seed] == null) {
                int limit = Math.min(room, Math.max(4, quota / REGIONS));
                if (test <= dev) {
                    test += grow(seed, Split.TEST, limit);
                } else {
                    dev += grow(seed, Split.DEV, limit);
                }
            }
        }
    }

    /** Grows one region, and returns the number of units that it took. */
    private int grow(int seed, Split split, int limit) {
        IntList taken = new IntArrayList();
        spread(seed, split, limit, taken);
        for (int next = 0; next < taken.size() && taken.size() < limit; next++) {
            spread(taken.getInt(next), split, limit, taken);
        }
        return taken.size();
    }

    private void spread(int unit, Split split, int limit, IntList taken) {
        for (int i = starts[unit]; i < starts[unit + 1] && taken.size() < limit; i++) {
            IntList members = quadruples.subList(4 * incident[i], 4 * incident[i] + 4);
            if (members.intStream().allMatch(member -> splitOf[member] == null || splitOf[member] == split)) {
                members.forEach((int member) -> {
                    if (splitOf[member] == null) {
                        splitOf[member] = split;
                        taken.add(member);
                    }
                });
            }
        }
    }

    /** Units in no analogy serve only as distractors, and are dealt out at random. */
    private Split[] finish(double share) {
        for (int unit = 0; unit < unitOf.length; unit++) {
            if (unitOf[unit] == unit && splitOf[unit] == null) {
                double draw = inAnalogy.get(unit) ? 1 : random.nextDouble();
                splitOf[unit] = draw < share ? Split.TEST : draw < 2 * share ? Split.DEV : Split.TRAIN;
            }
        }
        return IntStream.of(unitOf).mapToObj(unit -> splitOf[unit]).toArray(Split[]::new);
    }
}

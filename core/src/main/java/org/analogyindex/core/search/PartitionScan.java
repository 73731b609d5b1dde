package org.analogyindex.core.search;

import static org.analogyindex.core.search.PairList.first;
import static org.analogyindex.core.search.PairList.pair;
import static org.analogyindex.core.search.PairList.second;

import java.util.Arrays;

/**
 * One thread's work in the dense search: finds the pairs of a partition whose difference may equal that of another pair,
 * where one of the two is inside a band.
 *
 * <p>The inside pairs are dealt to their lanes. Lane by lane, their keys go into a filter, which the lane's other pairs
 * probe. The few hits and the inside pairs then thin each other out through a second filter. No filter has false
 * negatives, so no pair with a true match is lost.
 */
final class PartitionScan {
    private static final int SCRAMBLE = 0x9E3779B1;

    private final Buckets buckets;
    private final Bands bands;
    private final EqualRatios ratios;
    private final PairList[] lanes;
    private final KeyFilter filter = new KeyFilter();
    private final KeyFilter secondFilter = new KeyFilter();
    /** Pairs whose key was already in the filter: first the inside ones, then the others. */
    private final PairList hits = new PairList();

    private final PairList matched = new PairList();
    private int partition;

    PartitionScan(Buckets buckets, Bands bands, EqualRatios ratios) {
        this.buckets = buckets;
        this.bands = bands;
        this.ratios = ratios;
        lanes = new PairList[2 * bands.count];
        Arrays.setAll(lanes, lane -> new PairList());
    }

    void run(int r) {
        partition = r;
        for (int bucket = 0; bucket < buckets.count; bucket++) {
            dealInside(bucket * bands.count, ((bucket - r) & (buckets.count - 1)) * bands.count);
        }
        for (int lane = 0; lane < lanes.length; lane++) {
            if (lanes[lane].size > 0) {
                scanLane(lanes[lane], lane / 2, lane % 2 == 1);
                lanes[lane].size = 0;
            }
        }
    }

    private void dealInside(int firstCells, int secondCells) {
        int[] start = buckets.start;
        long[] profiles = buckets.profiles;
        for (int band = 0; band < bands.count; band++) {
            int from = start[secondCells + band];
            int to = start[secondCells + band + 1];
            for (int x = start[firstCells + band]; x < start[firstCells + band + 1]; x++) {
                for (int y = from; y < to; y++) {
                    lanes[bands.lane(profiles[x], profiles[y])].add(pair(x, y));
                }
            }
        }
    }

    private void scanLane(PairList inside, int band, boolean secondIsEarlier) {
        filter.reset(inside.size);
        hits.size = 0;
        hits.makeRoom(inside.size);
        int repeats = insert(inside.pairs, inside.size, buckets.keys, filter.words, hits.pairs);
        hits.size = repeats;
        for (int bucket = 0; band + 1 < bands.count && bucket < buckets.count; bucket++) {
            int other = (bucket + (secondIsEarlier ? partition : -partition)) & (buckets.count - 1);
            probe(
                    bucket * bands.count + band,
                    other * bands.count + band + 1,
                    (other + 1) * bands.count,
                    secondIsEarlier);
        }
        matched.size = 0;
        fillSecondFilter(hits);
        select(inside, 0);
        fillSecondFilter(matched);
        select(hits, repeats);
        passOn();
    }

    private static int insert(long[] pairs, int count, int[] keys, int[] words, long[] repeats) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            if (KeyFilter.add(words, keys[first(pairs[i])] - keys[second(pairs[i])])) {
                repeats[found++] = pairs[i];
            }
        }
        return found;
    }

    /** Probes one cell's bags against a range of cells. Turned round, the negated keys give the pair's own key. */
    private void probe(int cell, int fromCell, int toCell, boolean turned) {
        int[] keys = turned ? buckets.negatedKeys : buckets.keys;
        int[] words = filter.words;
        int from = buckets.start[fromCell];
        int to = buckets.start[toCell];
        hits.makeRoom((buckets.start[cell + 1] - buckets.start[cell]) * (to - from));
        long[] out = hits.pairs;
        int found = hits.size;
        for (int x = buckets.start[cell]; x < buckets.start[cell + 1]; x++) {
            found = probeRow(keys[x], keys, from, to, words, out, found, pair(x, 0));
        }
        for (int i = hits.size; turned && i < found; i++) {
            out[i] = Long.rotateLeft(out[i], Integer.SIZE);
        }
        hits.size = found;
    }

    // The hot loop: nine pairs in ten pass only here.
    private static int probeRow(int key, int[] keys, int from, int to, int[] words, long[] out, int listed, long row) {
        int found = listed;
        for (int y = from; y < to; y++) {
            if (KeyFilter.has(words, key - keys[y])) {
                out[found++] = row + y;
            }
        }
        return found;
    }

    private void fillSecondFilter(PairList list) {
        secondFilter.reset(list.size);
        for (int i = 0; i < list.size; i++) {
            KeyFilter.add(secondFilter.words, scrambledKey(buckets.keys, list.pairs[i]));
        }
    }

    private void select(PairList list, int from) {
        matched.makeRoom(list.size);
        long[] pairs = list.pairs;
        long[] out = matched.pairs;
        int[] words = secondFilter.words;
        int[] keys = buckets.keys;
        int found = matched.size;
        for (int i = from, end = list.size; i < end; i++) {
            if (KeyFilter.has(words, scrambledKey(keys, pairs[i]))) {
                out[found++] = pairs[i];
            }
        }
        matched.size = found;
    }

    /** Other bits than the first filter looked at, or the second would make the same mistakes. */
    private static int scrambledKey(int[] keys, long pair) {
        return Integer.reverseBytes((keys[first(pair)] - keys[second(pair)]) * SCRAMBLE);
    }

    // A partition that is its own mirror image meets each pair in both directions, and each bag with itself.
    private void passOn() {
        boolean mirrored = (2 * partition & (buckets.count - 1)) == 0;
        for (int i = 0; i < matched.size; i++) {
            int x = buckets.bag[first(matched.pairs[i])];
            int y = buckets.bag[second(matched.pairs[i])];
            if (x < y || !mirrored) {
                ratios.add(Math.min(x, y), Math.max(x, y));
            }
        }
        ratios.check();
    }
}

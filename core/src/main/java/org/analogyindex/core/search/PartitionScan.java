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
 * negatives, so no pair with a true match is lost. Until then a pair is only its key and its first slot.
 */
final class PartitionScan {
    private static final int SCRAMBLE = 0x9E3779B1;

    private final Buckets buckets;
    private final Bands bands;
    private final EqualRatios ratios;
    private final long[][] lanes;
    private final int[] laneSizes;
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
        lanes = new long[2 * bands.count][0];
        laneSizes = new int[lanes.length];
    }

    void run(int r) {
        partition = r;
        Arrays.fill(laneSizes, 0);
        for (int bucket = 0; bucket < buckets.count; bucket++) {
            dealInside(buckets.firstCell(bucket), buckets.firstCell(bucket - r));
        }
        for (int lane = 0; lane < lanes.length; lane++) {
            if (laneSizes[lane] > 0) {
                scanLane(lane);
            }
        }
    }

    private void dealInside(int firstCells, int secondCells) {
        int[] start = buckets.start;
        int pairs = 0;
        for (int band = 0; band < bands.count; band++) {
            pairs += buckets.size(firstCells + band) * buckets.size(secondCells + band);
        }
        for (int lane = 0; lane < lanes.length; lane++) {
            if (lanes[lane].length - laneSizes[lane] < pairs) {
                lanes[lane] = Arrays.copyOf(lanes[lane], laneSizes[lane] / 2 * 3 + 1 + pairs);
            }
        }
        for (int band = 0; band < bands.count; band++) {
            deal(
                    start[firstCells + band],
                    start[firstCells + band + 1],
                    start[secondCells + band],
                    start[secondCells + band + 1]);
        }
    }

    private void deal(int firstX, int endX, int firstY, int endY) {
        long[] profiles = buckets.profiles;
        int[] keys = buckets.keys;
        long[][] lanes = this.lanes;
        int[] sizes = laneSizes;
        // One loop over all pairs of the two cells: a short inner loop would mostly pay for its mispredicted exits.
        int x = firstX;
        int y = firstY;
        for (int left = (endX - firstX) * (endY - firstY); left > 0; left--) {
            int lane = bands.lane(profiles[x], profiles[y]);
            lanes[lane][sizes[lane]++] = pair(keys[x] - keys[y], x);
            int stays = (++y - endY) >> 31;
            x += 1 + stays;
            y -= (endY - firstY) & ~stays;
        }
    }

    private void scanLane(int lane) {
        long[] inside = lanes[lane];
        int count = laneSizes[lane];
        int band = lane / 2;
        boolean secondIsEarlier = lane % 2 == 1;
        filter.reset(count);
        hits.size = 0;
        hits.makeRoom(count);
        int repeats = insert(inside, count, filter.words, hits.pairs);
        hits.size = repeats;
        for (int bucket = 0; band + 1 < bands.count && bucket < buckets.count; bucket++) {
            int others = buckets.firstCell(secondIsEarlier ? bucket + partition : bucket - partition);
            probe(buckets.firstCell(bucket) + band, others + band + 1, others + bands.count, secondIsEarlier);
        }
        fillSecondFilter(hits);
        select(inside, 0, count);
        passOn(lane, true);
        fillSecondFilter(matched);
        select(hits.pairs, repeats, hits.size);
        passOn(lane, false);
        ratios.check();
    }

    private static int insert(long[] pairs, int count, int[] words, long[] repeats) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            if (KeyFilter.add(words, first(pairs[i]))) {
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
        hits.makeRoom(buckets.size(cell) * (to - from));
        long[] out = hits.pairs;
        int found = hits.size;
        for (int x = buckets.start[cell]; x < buckets.start[cell + 1]; x++) {
            found = probeRow(keys[x], keys, from, to, words, out, found, pair(x, 0));
        }
        for (int i = hits.size; i < found; i++) {
            out[i] = pair(keys[first(out[i])] - keys[second(out[i])], turned ? second(out[i]) : first(out[i]));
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
            KeyFilter.add(secondFilter.words, scrambledKey(list.pairs[i]));
        }
    }

    private void select(long[] pairs, int from, int to) {
        matched.size = 0;
        matched.makeRoom(to - from);
        long[] out = matched.pairs;
        int[] words = secondFilter.words;
        int found = 0;
        for (int i = from; i < to; i++) {
            if (KeyFilter.has(words, scrambledKey(pairs[i]))) {
                out[found++] = pairs[i];
            }
        }
        matched.size = found;
    }

    /** Other bits than the first filter looked at, or the second would make the same mistakes. */
    private static int scrambledKey(long pair) {
        return Integer.rotateLeft(first(pair) * SCRAMBLE, 22);
    }

    /**
     * Finds the second slot of each matched pair by its key. Where two slots have that key, a pair may come twice, which
     * does no harm, or belong to another lane, where it would be counted again.
     */
    private void passOn(int lane, boolean inside) {
        // A partition that is its own mirror image meets each pair in both directions, and each bag with itself.
        boolean mirrored = (2 * partition & (buckets.count - 1)) == 0;
        for (int i = 0; i < matched.size; i++) {
            int x = second(matched.pairs[i]);
            int wanted = buckets.keys[x] - first(matched.pairs[i]);
            int cell = buckets.cell[x] - partition * bands.count;
            cell += cell < 0 ? buckets.count * bands.count : 0;
            int fromCell = inside ? cell : cell - cell % bands.count;
            int end = buckets.start[fromCell + (inside ? 1 : bands.count)];
            for (int y = buckets.start[fromCell]; y < end; y++) {
                if (buckets.keys[y] == wanted
                        && bands.lane(buckets.profiles[x], buckets.profiles[y]) == lane
                        && (!mirrored || buckets.bag[x] < buckets.bag[y])) {
                    ratios.add(buckets.bag[x], buckets.bag[y]);
                }
            }
        }
    }
}

package org.analogyindex.core.internal.search;

import static org.analogyindex.core.internal.search.PairList.first;
import static org.analogyindex.core.internal.search.PairList.pair;
import static org.analogyindex.core.internal.search.PairList.second;

import java.util.Arrays;

/**
 * One thread's work in the dense search: finds the pairs of a partition whose difference may equal that of another pair,
 * where one of the two is inside a band.
 *
 * <p>The keys of the inside pairs are dealt to their lanes. Lane by lane they go into a filter, which the lane's other
 * pairs probe. The few hits and the inside pairs then thin each other out through a second filter. No filter has false
 * negatives, so no pair with a true match is lost.
 */
final class PartitionScan {
    private final SignatureBuckets buckets;
    private final RarityBands bands;
    private final RatioGrouper ratios;
    private final int[][] lanes;
    private final int[] laneSizes;
    private final KeyFilter filter = new KeyFilter();
    /** The pairs of slots, outside the bands, whose key was in their lane's filter. */
    private final PairList hits = new PairList();

    private final PairList matched = new PairList();
    private int partition;

    PartitionScan(SignatureBuckets buckets, RarityBands bands, RatioGrouper ratios) {
        this.buckets = buckets;
        this.bands = bands;
        this.ratios = ratios;
        lanes = new int[2 * bands.count][0];
        laneSizes = new int[lanes.length];
    }

    void run(int r) {
        partition = r;
        Arrays.fill(laneSizes, 0);
        for (int bucket = 0; bucket < buckets.count; bucket++) {
            dealInside(buckets.firstCell(bucket), buckets.firstCell(bucket - r));
        }
        hits.size = 0;
        for (int lane = 0; lane < lanes.length; lane++) {
            if (laneSizes[lane] > 0) {
                filter.reset(laneSizes[lane]);
                laneSizes[lane] = keepRepeats(lanes[lane], laneSizes[lane], filter.words);
                probeOutside(lane / 2, lane % 2 == 1);
            }
        }
        matchInside();
        matchHits();
        passOn();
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
        int[][] lanes = this.lanes;
        int[] sizes = laneSizes;
        for (int x = firstX; x < endX; x++) {
            long profile = profiles[x];
            int key = keys[x];
            for (int y = firstY; y < endY; y++) {
                int lane = bands.lane(profile, profiles[y]);
                lanes[lane][sizes[lane]++] = key - keys[y];
            }
        }
    }

    /** Adds keys to a filter. Moves those that seemed to be there already to the front, and counts them. */
    private static int keepRepeats(int[] keys, int count, int[] words) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            int key = keys[i];
            if (KeyFilter.add(words, key)) {
                keys[found++] = key;
            }
        }
        return found;
    }

    /** Probes the pairs of one band with the later ones. Turned round, the negated keys give the pair's own key. */
    private void probeOutside(int band, boolean turned) {
        int[] keys = turned ? buckets.negatedKeys : buckets.keys;
        int before = hits.size;
        for (int bucket = 0; band + 1 < bands.count && bucket < buckets.count; bucket++) {
            int others = buckets.firstCell(turned ? bucket + partition : bucket - partition);
            probe(buckets.firstCell(bucket) + band, others + band + 1, others + bands.count, keys, hits);
        }
        for (int i = before; turned && i < hits.size; i++) {
            hits.pairs[i] = Long.rotateLeft(hits.pairs[i], Integer.SIZE);
        }
    }

    /** Lists the pairs, of one cell's bags with those of a range of cells, whose key may be in the filter. */
    private void probe(int cell, int fromCell, int toCell, int[] keys, PairList list) {
        int[] words = filter.words;
        int from = buckets.start[fromCell];
        int to = buckets.start[toCell];
        list.makeRoom(buckets.size(cell) * (to - from));
        long[] out = list.pairs;
        int found = list.size;
        int x = buckets.start[cell];
        for (; x + 3 <= buckets.start[cell + 1]; x += 3) {
            found = probeThreeRows(x, keys, from, to, words, out, found);
        }
        for (; x < buckets.start[cell + 1]; x++) {
            found = probeRow(keys[x], keys, from, to, words, out, found, pair(x, 0));
        }
        list.size = found;
    }

    // The hot loop: most pairs pass only here. Three rows at once share the loop's own cost, and still fit the
    // registers.
    private static int probeThreeRows(int x, int[] keys, int from, int to, int[] words, long[] out, int listed) {
        int found = listed;
        int first = keys[x];
        int second = keys[x + 1];
        int third = keys[x + 2];
        for (int y = from; y < to; y++) {
            int other = keys[y];
            if (KeyFilter.has(words, first - other)) {
                out[found++] = pair(x, y);
            }
            if (KeyFilter.has(words, second - other)) {
                out[found++] = pair(x + 1, y);
            }
            if (KeyFilter.has(words, third - other)) {
                out[found++] = pair(x + 2, y);
            }
        }
        return found;
    }

    private static int probeRow(int key, int[] keys, int from, int to, int[] words, long[] out, int listed, long row) {
        int found = listed;
        for (int y = from; y < to; y++) {
            if (KeyFilter.has(words, key - keys[y])) {
                out[found++] = row + y;
            }
        }
        return found;
    }

    /** Finds the inside pairs that have the key of a repeat or of a hit. */
    private void matchInside() {
        filter.reset(hits.size + Arrays.stream(laneSizes).sum());
        addScrambled(hits);
        for (int lane = 0; lane < lanes.length; lane++) {
            addScrambled(lanes[lane], laneSizes[lane]);
        }
        matched.size = 0;
        for (int bucket = 0; bucket < buckets.count; bucket++) {
            matchInside(buckets.firstCell(bucket), buckets.firstCell(bucket - partition));
        }
    }

    private void matchInside(int firstCells, int secondCells) {
        for (int band = 0; band < bands.count; band++) {
            probe(firstCells + band, secondCells + band, secondCells + band + 1, buckets.scrambledKeys, matched);
        }
    }

    /** Adds the hits that have the key of one of those. */
    private void matchHits() {
        filter.reset(matched.size);
        addScrambled(matched);
        for (int i = 0; i < hits.size; i++) {
            if (KeyFilter.has(filter.words, scrambledKey(hits.pairs[i]))) {
                matched.add(hits.pairs[i]);
            }
        }
    }

    private void addScrambled(PairList list) {
        for (int i = 0; i < list.size; i++) {
            KeyFilter.add(filter.words, scrambledKey(list.pairs[i]));
        }
    }

    private void addScrambled(int[] keys, int count) {
        for (int i = 0; i < count; i++) {
            KeyFilter.add(filter.words, SignatureBuckets.scramble(keys[i]));
        }
    }

    private int scrambledKey(long pair) {
        return buckets.scrambledKeys[first(pair)] - buckets.scrambledKeys[second(pair)];
    }

    private void passOn() {
        // A partition that is its own mirror image meets each pair in both directions, and each bag with itself.
        boolean mirrored = (2 * partition & (buckets.count - 1)) == 0;
        for (int i = 0; i < matched.size; i++) {
            int x = buckets.bag[first(matched.pairs[i])];
            int y = buckets.bag[second(matched.pairs[i])];
            if (!mirrored || x < y) {
                ratios.add(x, y);
            }
        }
        ratios.check();
    }
}

package org.analogyindex.core.internal.search;

import static org.analogyindex.core.internal.IntPair.first;
import static org.analogyindex.core.internal.IntPair.second;

import java.util.Arrays;
import org.analogyindex.core.internal.IntPair;

/**
 * One thread's work in the dense search: finds the pairs of a partition whose difference may equal that of another pair,
 * where one of the two is inside a band.
 *
 * <p>The keys of the inside pairs are dealt to their lanes. Lane by lane they go into a filter, which the lane's other
 * pairs probe. The few hits and the inside pairs then thin each other out through a second filter. No filter has false
 * negatives, so no pair with a true match is lost.
 */
final class PartitionScan {
    /** A loop that is called often on few keys is compiled sooner, and into code that is twice as fast. */
    private static final int KEYS_PER_CALL = 256;

    private final SignatureBuckets buckets;
    private final RarityBands bands;
    private final RatioGrouper ratios;
    /** For each lane, the keys of its inside pairs. Once its filter is made, only those that may be repeats. */
    private final int[][] lanes;

    private final int[] laneSizes;
    private final KeyFilter filter = new KeyFilter();
    /** The pairs of slots, outside the bands, whose key was in their lane's filter. */
    private final PairBuffer hits = new PairBuffer();

    /** The pairs of slots that passed both filters. */
    private final PairBuffer matched = new PairBuffer();

    private int partition;

    PartitionScan(SignatureBuckets buckets, RarityBands bands, RatioGrouper ratios) {
        this.buckets = buckets;
        this.bands = bands;
        this.ratios = ratios;
        lanes = new int[2 * bands.count][0];
        laneSizes = new int[lanes.length];
    }

    /** Counts the analogies of a partition. */
    void run(int partition) {
        this.partition = partition;
        Arrays.fill(laneSizes, 0);
        for (int bucket = 0; bucket < buckets.count; bucket++) {
            dealInside(buckets.firstCell(bucket), buckets.firstCell(bucket - partition));
        }
        hits.size = 0;
        for (int lane = 0; lane < lanes.length; lane++) {
            if (laneSizes[lane] > 0) {
                fillFilter(lane);
                probeOutside(lane / 2, lane % 2 == 1);
            }
        }
        matchInside();
        matchHits();
        passOn();
    }

    /** Adds the key of each inside pair of two buckets to its lane. */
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

    /** Makes the filter of a lane's keys, and leaves in the lane only those that seemed to be there already. */
    private void fillFilter(int lane) {
        int count = laneSizes[lane];
        filter.reset(count);
        int repeats = 0;
        for (int from = 0; from < count; from += KEYS_PER_CALL) {
            repeats = keepRepeats(lanes[lane], from, Math.min(count, from + KEYS_PER_CALL), filter.words, repeats);
        }
        laneSizes[lane] = repeats;
    }

    private static int keepRepeats(int[] keys, int from, int to, long[] words, int kept) {
        int found = kept;
        for (int i = from; i < to; i++) {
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
            hits.pairs[i] = IntPair.swapped(hits.pairs[i]);
        }
    }

    /** Lists the pairs, of one cell's bags with those of a range of cells, whose key may be in the filter. */
    private void probe(int cell, int fromCell, int toCell, int[] keys, PairBuffer list) {
        long[] words = filter.words;
        int from = buckets.start[fromCell];
        int to = buckets.start[toCell];
        list.makeRoom(buckets.size(cell) * (to - from));
        long[] out = list.pairs;
        int found = list.size;
        int x = buckets.start[cell];
        for (; x + 4 <= buckets.start[cell + 1]; x += 4) {
            found = probeFourRows(x, keys, from, to, words, out, found);
        }
        for (; x < buckets.start[cell + 1]; x++) {
            found = probeRow(keys[x], keys, from, to, words, out, found, IntPair.of(x, 0));
        }
        list.size = found;
    }

    // The hot loop: most pairs pass only here. Four rows at once share the loop's own cost, and still fit the
    // registers.
    private static int probeFourRows(int x, int[] keys, int from, int to, long[] words, long[] out, int listed) {
        int found = listed;
        int first = keys[x];
        int second = keys[x + 1];
        int third = keys[x + 2];
        int fourth = keys[x + 3];
        for (int y = from; y < to; y++) {
            int other = keys[y];
            if (KeyFilter.has(words, first - other)) {
                out[found++] = IntPair.of(x, y);
            }
            if (KeyFilter.has(words, second - other)) {
                out[found++] = IntPair.of(x + 1, y);
            }
            if (KeyFilter.has(words, third - other)) {
                out[found++] = IntPair.of(x + 2, y);
            }
            if (KeyFilter.has(words, fourth - other)) {
                out[found++] = IntPair.of(x + 3, y);
            }
        }
        return found;
    }

    private static int probeRow(int key, int[] keys, int from, int to, long[] words, long[] out, int listed, long row) {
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

    private void addScrambled(PairBuffer list) {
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

    /** Has the matched pairs compared exactly. */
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

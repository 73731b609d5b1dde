package org.analogyindex.core.internal.search;

import static org.analogyindex.core.internal.search.PivotPostings.SKETCH_BITS;
import static org.analogyindex.core.internal.search.PivotPostings.SKETCH_WORDS;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.CountCheck;

/**
 * One thread's work in the sparse search: collects each ratio class of a pivot, and hands it to a {@link AnalogyCounter}.
 *
 * <p>The sketches of the pivot's bags are turned on their side, one <em>column</em> for each bit. The candidates for C
 * are then the AND of a few columns, 64 bags a step.
 */
final class PivotScan {
    private static final int BATCH = 256;

    private final TokenBags bags;
    private final PivotPostings postings;
    private final SignatureTable table;
    private final AnalogyCounter counter;
    private final CountCheck countCheck;

    // The current pivot. Its entries from `base` on are numbered from 0 as slots; those below `rowSlots` give rows.
    private int base;
    private int rowSlots;
    private int words;
    private int pivotBit;
    private long[] columns = {};
    private long[] signatures = {};

    // For each slot, a linked list of the mates whose ratio class has been counted.
    private int[] lastCounted = {};
    private final IntArrayList countedMates = new IntArrayList();
    private final IntArrayList countedLinks = new IntArrayList();
    private final BitSet counted = new BitSet();

    /** The offsets of the columns that C must be in. */
    private final int[] needed = new int[SKETCH_BITS + 2];

    /** A mate B and a slot C for which the signature of D passed the table's filter. They all have one A. */
    private final PairBuffer hits = new PairBuffer();
    /** For each hit, the first bag that has D's signature, or -1. */
    private int[] answers = {};
    /** Only keeps the compiler from dropping the reads that fill the cache. */
    int prefetched;

    PivotScan(TokenBags bags, PivotPostings postings, AnalogyCounter counter) {
        this.bags = bags;
        this.postings = postings;
        table = bags.table;
        this.counter = counter;
        countCheck = new CountCheck(bags.types);
    }

    /** Counts the analogies whose A:B belongs to one of these entries of the pivot. */
    void run(int pivot, int from, int to) {
        base = from;
        while (base < to && postings.matesFrom[base] == postings.matesTo[base]) {
            base++;
        }
        int slots = postings.start[pivot + 1] - base;
        if (base == to || slots < 2) {
            return;
        }
        rowSlots = to - base;
        pivotBit = postings.bit(pivot);
        prepare(slots);
        for (int slot = 0; slot < Math.min(rowSlots, slots - 1); slot++) {
            if (postings.matesFrom[base + slot] < postings.matesTo[base + slot]) {
                scanMates(slot);
            }
        }
    }

    private void prepare(int slots) {
        words = (slots + 63) >>> 6;
        if (signatures.length < slots) {
            signatures = new long[words * 128];
            lastCounted = new int[words * 128];
            columns = new long[words * 2 * SKETCH_BITS];
        }
        Arrays.fill(columns, 0, words * SKETCH_BITS, 0);
        Arrays.fill(lastCounted, 0, rowSlots, -1);
        countedMates.clear();
        countedLinks.clear();
        for (int slot = 0; slot < slots; slot++) {
            int bag = postings.bag[base + slot];
            signatures[slot] = bags.signatures[bag];
            for (int w = 0; w < SKETCH_WORDS; w++) {
                for (long bits = postings.sketches[bag * SKETCH_WORDS + w]; bits != 0; bits &= bits - 1) {
                    columns[(w * 64 + Long.numberOfTrailingZeros(bits)) * words + (slot >>> 6)] |= 1L << slot;
                }
            }
        }
    }

    private void scanMates(int slot) {
        int a = postings.bag[base + slot];
        int firstMate = postings.matesFrom[base + slot];
        counted.clear();
        for (int link = lastCounted[slot]; link >= 0; link = countedLinks.getInt(link)) {
            counted.set(countedMates.getInt(link) - firstMate);
        }
        for (int b = firstMate; b < postings.matesTo[base + slot]; b++) {
            if (!counted.get(b - firstMate)) {
                scan(slot, b, neededColumns(a, b));
                if (hits.size >= BATCH) {
                    countHits(slot);
                }
            }
        }
        countHits(slot);
    }

    /** Lists the columns of A - B, the most telling first. The pivot's own is full, and pads the list to two. */
    private int neededColumns(int a, int b) {
        int count = 0;
        for (int w = 0; w < SKETCH_WORDS; w++) {
            long bits = postings.sketches[a * SKETCH_WORDS + w] & ~postings.sketches[b * SKETCH_WORDS + w];
            for (bits &= w == pivotBit >>> 6 ? ~(1L << pivotBit) : -1; bits != 0; bits &= bits - 1) {
                needed[count++] = (w * 64 + Long.numberOfTrailingZeros(bits)) * words;
            }
        }
        needed[count] = pivotBit * words;
        needed[count + 1] = pivotBit * words;
        return count;
    }

    private void scan(int slot, int b, int count) {
        long[] columns = this.columns;
        int first = needed[0];
        int second = needed[1];
        int third = count < 2 ? second : needed[2];
        for (int w = slot >>> 6; w < words; w++) {
            long candidates = columns[first + w] & columns[second + w] & columns[third + w];
            if (candidates != 0) {
                for (int k = 3; k < count; k++) {
                    candidates &= columns[needed[k] + w];
                }
                candidates &= w == slot >>> 6 ? -2L << slot : -1;
                if (candidates != 0) {
                    probe(slot, b, w, candidates);
                }
            }
        }
    }

    private void probe(int slot, int b, int word, long candidates) {
        long shift = bags.signatures[b] - signatures[slot];
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int other = word * 64 + Long.numberOfTrailingZeros(rest);
            if (table.mayHold(signatures[other] + shift)) {
                hits.add(IntPair.of(b, other));
            }
        }
    }

    /** Counts the ratio class of each mate that has hits. A mate's hits are next to each other. */
    private void countHits(int slot) {
        lookUpAnswers(slot);
        int a = postings.bag[base + slot];
        for (int i = 0; i < hits.size; ) {
            int b = IntPair.first(hits.pairs[i]);
            for (; i < hits.size && IntPair.first(hits.pairs[i]) == b; i++) {
                for (int d = answers[i]; d >= 0; d = table.next(d)) {
                    confirm(a, b, IntPair.second(hits.pairs[i]), d);
                }
            }
            if (!counter.isEmpty()) {
                counter.count();
            }
        }
        hits.size = 0;
    }

    // Each step here misses the cache. In short loops of their own, the processor waits for many misses at once.
    private void lookUpAnswers(int slot) {
        if (answers.length < hits.size) {
            answers = new int[hits.pairs.length];
        }
        for (int i = 0; i < hits.size; i++) {
            long hit = hits.pairs[i];
            answers[i] = table.first(
                    signatures[IntPair.second(hit)] + bags.signatures[IntPair.first(hit)] - signatures[slot]);
        }
        for (int i = 0; i < hits.size; i++) {
            int c = postings.bag[base + IntPair.second(hits.pairs[i])];
            int d = Math.max(0, answers[i]);
            prefetched += bags.sentenceOf(c).length + bags.sentenceOf(d).length + table.next(d);
        }
    }

    private void confirm(int a, int b, int slot, int d) {
        int c = postings.bag[base + slot];
        if (countCheck.holds(bags.sentenceOf(a), bags.sentenceOf(b), bags.sentenceOf(c), bags.sentenceOf(d))) {
            if (counter.isEmpty()) {
                counter.addBags(a, b, true);
            }
            boolean row = slot < rowSlots && d < postings.matesTo[base + slot];
            counter.addBags(c, d, row);
            if (row) {
                countedLinks.add(lastCounted[slot]);
                lastCounted[slot] = countedMates.size();
                countedMates.add(d);
            }
        }
    }
}

package org.analogyindex.core.internal.search;

import java.util.Arrays;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.CountCheck;
import org.analogyindex.core.internal.search.CoverSearch.BagSets;

/**
 * One thread's work in the sparse search: collects each ratio class of a pivot, and hands it to a {@link AnalogyCounter}.
 *
 * <p>Members that are pairs of mates are found by a join. Each pair's signature difference goes through a filter, and
 * the few that repeat are grouped. Any other member has its C in the pivot's group, where a {@link CoverSearch} finds the
 * candidates, and D is one signature look-up. That is done once for each class that the join found, and for all of an
 * entry's other mates together.
 */
final class PivotScan {
    /** The rows of one join. This bounds its memory, and each further join reads the pivot's later pairs again. */
    static final int MOST_ROWS = 1 << 22;

    private static final int BATCH = 256;

    private final TokenBags bags;
    private final long[] signatures;
    private final PivotPostings postings;
    private final SignatureTable table;
    private final LastBags lastBags;
    private final AnalogyCounter counter;
    private final CountCheck countCheck;
    private final RatioGrouper grouper;
    private final CoverSearch cover;
    private final KeyFilter filter = new KeyFilter();
    /** The keys that more than one pair may have. */
    private final PairBuffer repeats = new PairBuffer();

    private int pivot;
    /** The filter of the bags that can be D. */
    private long[] laterGroups = {};
    /** The bag of the last entry that gives rows. */
    private int lastRow;
    /** The bag that is being covered. */
    private int a;

    // The candidates for C, and their signatures less that of A.
    private int[] candidates = {};
    private long[] shifts = {};

    /** A mate B and a bag C for which the signature of D passed the filter. */
    private final PairBuffer hits = new PairBuffer();
    /** For each hit, the first bag that has D's signature, or -1. */
    private int[] answers = {};
    /** Only keeps the compiler from dropping the reads that fill the cache. */
    int prefetched;

    PivotScan(
            TokenBags bags, PivotPostings postings, SketchColumns columns, LastBags lastBags, AnalogyCounter counter) {
        this.bags = bags;
        this.postings = postings;
        this.lastBags = lastBags;
        this.counter = counter;
        signatures = bags.signatures;
        table = bags.table;
        countCheck = new CountCheck(bags.types);
        grouper = new RatioGrouper(bags, 1, this::countClass);
        cover = new CoverSearch(columns, this::probe);
    }

    /** Counts the analogies whose A:B belongs to one of these entries of the pivot. */
    void run(int pivot, int from, int to) {
        this.pivot = pivot;
        laterGroups = lastBags.from(postings.groups[pivot + 1]);
        for (int first = from, end = from; first < to; first = end) {
            int rows = 0;
            while (end < to && rows < MOST_ROWS) {
                rows += postings.mates(end++);
            }
            join(first, end, rows);
        }
    }

    private void join(int from, int to, int rows) {
        lastRow = postings.bag[to - 1];
        repeats.size = 0;
        filter.reset(rows);
        for (int entry = from; entry < to; entry++) {
            addRows(entry);
        }
        for (int entry = to; entry < postings.start[pivot + 1]; entry++) {
            matchLaterPairs(entry);
        }
        filter.reset(4 * repeats.size);
        for (int i = 0; i < repeats.size; i++) {
            KeyFilter.add(filter.words, (int) repeats.pairs[i]);
        }
        for (int entry = from; entry < to; entry++) {
            splitRows(entry);
            coverByGroup(postings.bag[entry]);
        }
        grouper.check();
    }

    private void addRows(int entry) {
        long first = signatures[postings.bag[entry]];
        long[] words = filter.words;
        for (int b = postings.matesFrom[entry], end = postings.matesTo[entry]; b < end; b++) {
            int key = KeyFilter.keyOf(first - signatures[b]);
            if (KeyFilter.add(words, key)) {
                repeats.add(key);
            }
        }
    }

    private void matchLaterPairs(int entry) {
        long first = signatures[postings.bag[entry]];
        long[] words = filter.words;
        for (int b = postings.matesFrom[entry], end = postings.matesTo[entry]; b < end; b++) {
            int key = KeyFilter.keyOf(first - signatures[b]);
            if (KeyFilter.has(words, key)) {
                repeats.add(key);
                grouper.add(postings.bag[entry], b);
            }
        }
    }

    /** Gives the rows whose key repeats to the grouper, and the others to the cover search. */
    private void splitRows(int entry) {
        long first = signatures[postings.bag[entry]];
        long[] words = filter.words;
        BagSets single = cover.bs;
        int from = postings.matesFrom[entry];
        single.addRange(from, postings.matesTo[entry]);
        for (int b = from, end = postings.matesTo[entry]; b < end; b++) {
            if (KeyFilter.has(words, KeyFilter.keyOf(first - signatures[b]))) {
                grouper.add(postings.bag[entry], b);
                single.words[(b >>> 6) - (from >>> 6)] ^= 1L << b;
            }
        }
    }

    private void countClass(PairBuffer members) {
        int first = IntPair.first(members.pairs[0]);
        int b = IntPair.second(members.pairs[0]);
        if (first <= lastRow) {
            if (members.size > 1) {
                counter.addClass(members, lastRow);
            }
            cover.bs.add(b >>> 6, 1L << b);
            coverByGroup(first);
        }
    }

    /** Completes and counts the ratio class of a bag with each of the mates that the cover search has been given. */
    private void coverByGroup(int bag) {
        a = bag;
        cover.run(bags.tokens[a], pivot, Math.max(a + 1, postings.groups[pivot]), postings.groups[pivot + 1]);
        countHits();
        if (!counter.isEmpty()) {
            counter.count();
        }
    }

    private void probe(BagSets bs, int bFrom, BagSets cs, int cFrom) {
        int count = gather(cs, cFrom);
        for (int i = bFrom; i < bs.size; i++) {
            for (long rest = bs.words[i]; rest != 0; rest &= rest - 1) {
                probe(bs.numbers[i] << 6 | Long.numberOfTrailingZeros(rest), count);
                if (hits.size >= BATCH) {
                    countHits();
                }
            }
        }
    }

    private int gather(BagSets cs, int from) {
        if (candidates.length < 64 * (cs.size - from)) {
            candidates = Arrays.copyOf(candidates, 128 * (cs.size - from));
            shifts = new long[candidates.length];
        }
        int count = 0;
        for (int i = from; i < cs.size; i++) {
            for (long rest = cs.words[i]; rest != 0; rest &= rest - 1) {
                int c = cs.numbers[i] << 6 | Long.numberOfTrailingZeros(rest);
                candidates[count] = c;
                shifts[count++] = signatures[c] - signatures[a];
            }
        }
        return count;
    }

    private void probe(int b, int count) {
        long signature = signatures[b];
        long[] words = laterGroups;
        long[] shifts = this.shifts;
        for (int i = 0; i < count; i++) {
            if (KeyFilter.has(words, KeyFilter.keyOf(signature + shifts[i]))) {
                hits.add(IntPair.of(b, candidates[i]));
            }
        }
    }

    /** Counts the ratio class of each mate that has hits. A mate's hits are next to each other. */
    private void countHits() {
        lookUpAnswers();
        for (int i = 0; i < hits.size; ) {
            int b = IntPair.first(hits.pairs[i]);
            for (; i < hits.size && IntPair.first(hits.pairs[i]) == b; i++) {
                for (int d = answers[i]; d >= 0; d = table.next(d)) {
                    confirm(b, IntPair.second(hits.pairs[i]), d);
                }
            }
            if (!counter.isEmpty()) {
                counter.count();
            }
        }
        hits.size = 0;
    }

    // Each step here misses the cache. In short loops of their own, the processor waits for many misses at once.
    private void lookUpAnswers() {
        if (answers.length < hits.size) {
            answers = new int[hits.pairs.length];
        }
        for (int i = 0; i < hits.size; i++) {
            long hit = hits.pairs[i];
            answers[i] = table.first(signatures[IntPair.second(hit)] + signatures[IntPair.first(hit)] - signatures[a]);
        }
        for (int i = 0; i < hits.size; i++) {
            int d = Math.max(0, answers[i]);
            prefetched += bags.sentenceOf(d).length + table.next(d);
        }
    }

    // A D inside the pivot's group is a mate of C, and the join has found that pair.
    private void confirm(int b, int c, int d) {
        if (d >= postings.groups[pivot + 1]
                && countCheck.holds(bags.sentenceOf(a), bags.sentenceOf(b), bags.sentenceOf(c), bags.sentenceOf(d))) {
            if (counter.isEmpty()) {
                counter.addBags(a, b, true);
            }
            counter.addBags(c, d, false);
        }
    }
}

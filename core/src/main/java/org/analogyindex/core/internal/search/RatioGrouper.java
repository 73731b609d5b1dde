package org.analogyindex.core.internal.search;

import static org.analogyindex.core.internal.IntPair.first;
import static org.analogyindex.core.internal.IntPair.second;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.Consumer;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.CountCheck;

/** Takes pairs of bags, sorts those with equal count differences into ratio classes, and hands each on. */
final class RatioGrouper {
    private final TokenBags bags;
    private final int smallest;
    private final Consumer<PairBuffer> visitor;
    private final CountCheck countCheck;
    private final PairBuffer added = new PairBuffer();
    private final PairBuffer members = new PairBuffer();
    private final PairBuffer ratioClass = new PairBuffer();

    /** For each pair, its signature difference. */
    private long[] ratios = {};
    /** For each pair, the next with the same signature difference, or -1. */
    private int[] links = {};
    /** An open-addressed table of the first pair with each signature difference. */
    private int[] table = {};
    /** The table's slots that hold enough pairs. */
    private final IntArrayList shared = new IntArrayList();

    /**
     * Starts with no pairs.
     *
     * @param smallest the fewest pairs of a class that matters: 1 or 2
     * @param visitor takes the pairs of each class, in ascending order
     */
    RatioGrouper(TokenBags bags, int smallest, Consumer<PairBuffer> visitor) {
        this.bags = bags;
        this.smallest = smallest;
        this.visitor = visitor;
        countCheck = new CountCheck(bags.types);
    }

    /** Adds a pair. Order survives addition, so with the earlier bag first, a ratio class's pairs all point one way. */
    void add(int x, int y) {
        added.add(IntPair.of(Math.min(x, y), Math.max(x, y)));
    }

    /** Visits the classes of the pairs added, and forgets the pairs. */
    void check() {
        int slots = Integer.highestOneBit(added.size + 1) * 8;
        if (table.length < slots) {
            table = new int[slots];
            ratios = new long[slots / 4];
            links = new int[slots / 4];
        }
        Arrays.fill(table, 0, slots, -1);
        for (int pair = 0; pair < added.size; pair++) {
            ratios[pair] = bags.signatures[first(added.pairs[pair])] - bags.signatures[second(added.pairs[pair])];
        }
        for (int pair = added.size - 1; pair >= 0; pair--) {
            enter(pair, slots - 1);
        }
        while (!shared.isEmpty()) {
            visitClasses(table[shared.popInt()]);
        }
        added.size = 0;
    }

    private void enter(int pair, int mask) {
        int slot = (int) (ratios[pair] >>> 36) & mask;
        while (table[slot] >= 0 && ratios[table[slot]] != ratios[pair]) {
            slot = (slot + 1) & mask;
        }
        int previous = table[slot];
        links[pair] = previous;
        table[slot] = pair;
        if (smallest == 1 ? previous < 0 : previous >= 0 && links[previous] < 0) {
            shared.add(slot);
        }
    }

    private void visitClasses(int head) {
        members.size = 0;
        for (int pair = head; pair >= 0; pair = links[pair]) {
            members.add(added.pairs[pair]);
        }
        long[] pairs = members.pairs;
        Arrays.sort(pairs, 0, members.size);
        int distinct = 0;
        for (int i = 0; i < members.size; i++) {
            if (i == 0 || pairs[i] != pairs[i - 1]) {
                pairs[distinct++] = pairs[i];
            }
        }
        // Each round takes out the ratio class of the first member. Only a chance match of signatures leaves any
        // behind.
        for (int count = distinct, left = 0; count >= smallest; count = left, left = 0) {
            ratioClass.size = 0;
            long model = pairs[0];
            for (int i = 0; i < count; i++) {
                if (i == 0 || sameRatio(model, pairs[i])) {
                    ratioClass.add(pairs[i]);
                } else {
                    pairs[left++] = pairs[i];
                }
            }
            visitor.accept(ratioClass);
        }
    }

    private boolean sameRatio(long x, long y) {
        return countCheck.holds(
                bags.sentenceOf(first(x)),
                bags.sentenceOf(second(x)),
                bags.sentenceOf(first(y)),
                bags.sentenceOf(second(y)));
    }
}

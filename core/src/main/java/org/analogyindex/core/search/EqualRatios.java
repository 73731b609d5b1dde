package org.analogyindex.core.search;

import java.util.Arrays;
import org.analogyindex.core.formal.Balance;

/** Takes pairs of bags, sorts those with equal count differences into classes, and has each class counted. */
final class EqualRatios {
    private final Bags bags;
    private final ClassCounter counter;
    private final Balance balance;

    /** Each pair as one number, the earlier bag in its high half. */
    private long[] pairs = new long[64];

    private int size;
    private long[] ratios = {};
    /** For each pair, the one before it with the same signature difference, or -1. */
    private int[] links = {};
    /** An open-addressed table of the last pair with each signature difference. */
    private int[] table = {};
    /** The table's slots that hold two pairs or more. */
    private final IntList shared = new IntList();

    private long[] members = new long[16];

    EqualRatios(Bags bags, ClassCounter counter) {
        this.bags = bags;
        this.counter = counter;
        balance = new Balance(bags.types);
    }

    /** Adds a pair, which counts only if it is linked. Order survives addition, so a class's pairs all point one way. */
    void add(int first, int second) {
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, size * 2);
        }
        pairs[size++] = (long) first << 32 | second;
    }

    /** Records the analogies among the pairs added, and forgets the pairs. */
    void check() {
        int slots = Integer.highestOneBit(size + 1) * 8;
        if (table.length < slots) {
            table = new int[slots];
            ratios = new long[slots / 4];
            links = new int[slots / 4];
        }
        Arrays.fill(table, 0, slots, -1);
        for (int pair = 0; pair < size; pair++) {
            ratios[pair] = bags.signatures[first(pairs[pair])] - bags.signatures[second(pairs[pair])];
        }
        for (int pair = 0; pair < size; pair++) {
            enter(pair, slots - 1);
        }
        while (shared.size() > 0) {
            countClasses(table[shared.pop()]);
        }
        size = 0;
    }

    private void enter(int pair, int mask) {
        int slot = (int) (ratios[pair] >>> 36) & mask;
        while (table[slot] >= 0 && ratios[table[slot]] != ratios[pair]) {
            slot = (slot + 1) & mask;
        }
        int previous = table[slot];
        links[pair] = previous;
        table[slot] = pair;
        if (previous >= 0 && links[previous] < 0) {
            shared.add(slot);
        }
    }

    private void countClasses(int last) {
        int count = 0;
        for (int pair = last; pair >= 0; pair = links[pair]) {
            if (count == members.length) {
                members = Arrays.copyOf(members, count * 2);
            }
            if (bags.linked(first(pairs[pair]), second(pairs[pair]))) {
                members[count++] = pairs[pair];
            }
        }
        Arrays.sort(members, 0, count);
        // Each round takes out the class of the first member. Only a chance match of signatures leaves any behind.
        while (count > 1) {
            long model = members[0];
            int left = 0;
            for (int i = 0; i < count; i++) {
                if (i == 0 || sameRatio(model, members[i])) {
                    counter.addBags(first(members[i]), second(members[i]), true);
                } else {
                    members[left++] = members[i];
                }
            }
            counter.count();
            count = left;
        }
    }

    private boolean sameRatio(long x, long y) {
        int[][] tokens = bags.tokens;
        return balance.holds(tokens[first(x)], tokens[second(x)], tokens[first(y)], tokens[second(y)]);
    }

    private static int first(long pair) {
        return (int) (pair >>> 32);
    }

    private static int second(long pair) {
        return (int) pair;
    }
}

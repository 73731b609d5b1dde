package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.searcher.pairs.EditQuery;

/**
 * Finds which of a set of bags of tokens are within a few tokens of a given bag, by prefix filtering (Chaudhuri, Ganti
 * and Kaushik 2006). Once it is sealed, threads may share it.
 *
 * <p>Sort two bags with the rarest token first. All that comes before their first common token is in only one of them.
 * So if they differ by at most k tokens, that token's two positions add up to at most k. Each bag is therefore filed
 * under its first k + 1 tokens. An end mark stands for the common token of two bags that share none.
 */
final class NearBags {
    /** The most tokens by which two bags may differ, and one more. */
    private static final int PREFIX = EditQuery.SMALL_EDIT;

    private final int[] frequencies;
    private final int endMark;

    // Each place under which a bag is to be filed, and the number of that bag.
    private final IntArrayList slots = new IntArrayList();
    private final IntArrayList bagsOfSlots = new IntArrayList();

    // For each bag.
    private final LongArrayList bagSketches = new LongArrayList();
    private final IntArrayList allowances = new IntArrayList();
    private final IntArrayList owners = new IntArrayList();

    // The bags under each token and each amount of slack, in the order in which a search reads them.
    private int[] starts = {};
    private int[] filedOwners = {};
    private byte[] filedAllowances = {};
    private long[] sketches = {};

    /** Takes how common each token id is. That affects only the speed, so an estimate will do. */
    NearBags(int[] frequencies) {
        this.frequencies = frequencies;
        endMark = frequencies.length;
    }

    /** Adds a bag under its owner's number. It may differ by so many tokens, at most three. */
    void add(int owner, int[] bag, int allowance) {
        long[] prefix = prefixOf(bag);
        int length = Math.min(PREFIX, bag.length + 1);
        for (int position = 0; position < length && position <= allowance; position++) {
            if (position == 0 || prefix[position] != prefix[position - 1]) {
                slots.add(slot(IntPair.second(prefix[position]), allowance - position));
                bagsOfSlots.add(owners.size());
            }
        }
        bagSketches.add(sketch(bag));
        allowances.add(allowance);
        owners.add(owner);
    }

    int size() {
        return owners.size();
    }

    /** Ends the adding. */
    void seal() {
        CountingSort bySlot = CountingSort.of(slots.size(), entry -> entry, slot(endMark + 1, 0), slots::getInt);
        starts = bySlot.starts();
        filedOwners = new int[slots.size()];
        filedAllowances = new byte[slots.size()];
        sketches = new long[slots.size()];
        for (int i = 0; i < sketches.length; i++) {
            int bag = bagsOfSlots.getInt(bySlot.sorted()[i]);
            filedOwners[i] = owners.getInt(bag);
            filedAllowances[i] = (byte) allowances.getInt(bag);
            sketches[i] = bagSketches.getLong(bag);
        }
    }

    /** Gives the owner of every bag that is within its allowance of these tokens, some of them twice, and a few that are not. */
    void forEachCandidate(int[] tokens, IntConsumer visitor) {
        long[] prefix = prefixOf(tokens);
        int length = Math.min(PREFIX, tokens.length + 1);
        long sketch = sketch(tokens);
        for (int position = 0; position < length; position++) {
            int token = IntPair.second(prefix[position]);
            for (int i = starts[slot(token, position)], end = starts[slot(token + 1, 0)]; i < end; i++) {
                if (Long.bitCount(sketch ^ sketches[i]) <= filedAllowances[i]) {
                    visitor.accept(filedOwners[i]);
                }
            }
        }
    }

    private static int slot(int token, int slack) {
        return token * PREFIX + slack;
    }

    /** A bag's rarest tokens and then end marks, in the low halves of the numbers. */
    private long[] prefixOf(int[] bag) {
        long[] prefix = new long[PREFIX];
        Arrays.fill(prefix, IntPair.of(Integer.MAX_VALUE, endMark));
        for (int token : bag) {
            long key = IntPair.of(frequencies[token], token);
            for (int i = PREFIX - 1; i >= 0 && key < prefix[i]; i--) {
                if (i + 1 < PREFIX) {
                    prefix[i + 1] = prefix[i];
                }
                prefix[i] = key;
            }
        }
        return prefix;
    }

    /** Each token flips one bit, so two sketches differ in no more bits than their bags do in tokens. */
    private static long sketch(int[] bag) {
        long sketch = 0;
        for (int token : bag) {
            sketch ^= 1L << ((token * 0x9E3779B9) >>> 26);
        }
        return sketch;
    }
}

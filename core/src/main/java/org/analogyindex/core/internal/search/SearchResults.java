package org.analogyindex.core.internal.search;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import org.analogyindex.core.internal.formal.Signature;

/**
 * What some parts of a search found. Any number of threads may add to it; read it once they are done. Its size grows
 * with sentences and short sides, never with analogies.
 */
public final class SearchResults {
    private static final int SHARD_BITS = 9;

    private final LongAdder analogies = new LongAdder();
    private final AtomicLongArray shares;
    private final Shard[] shards = new Shard[1 << SHARD_BITS];

    /** Empty findings for a corpus of that many sentences. */
    public SearchResults(int sentences) {
        shares = new AtomicLongArray(sentences);
        Arrays.setAll(shards, i -> new Shard());
    }

    /** The number of analogies. */
    public long analogies() {
        return analogies.sum();
    }

    /** The number of analogies that involve a sentence. */
    public long analogiesOf(int sentence) {
        return shares.get(sentence);
    }

    /** Each pair that is a short side of some analogy, once, in no set order. Read one with {@link #lower}. */
    public long[] shortSides() {
        long[] pairs = new long
                [Math.toIntExact(
                        Arrays.stream(shards).mapToLong(shard -> shard.size).sum())];
        int count = 0;
        for (Shard shard : shards) {
            for (long pair : shard.slots) {
                if (pair != 0) {
                    pairs[count++] = pair;
                }
            }
        }
        return pairs;
    }

    /** The lower-numbered sentence of a pair. */
    public static int lower(long pair) {
        return (int) (pair >>> 32);
    }

    /** The higher-numbered sentence of a pair. */
    public static int higher(long pair) {
        return (int) pair;
    }

    void addAnalogies(long count) {
        analogies.add(count);
    }

    void addShare(int sentence, long count) {
        shares.addAndGet(sentence, count);
    }

    void addShortSide(int x, int y) {
        long pair = (long) Math.min(x, y) << 32 | Math.max(x, y);
        long hash = Signature.mix(pair);
        shards[(int) (hash >>> (64 - SHARD_BITS))].add(pair, (int) hash);
    }

    /** An open-addressed set. The two sentences of a pair differ, so 0 is free to mean an empty slot. */
    private static final class Shard {
        private long[] slots = new long[8];
        private int size;

        synchronized void add(long pair, int hash) {
            if (put(slots, pair, hash) && ++size > slots.length / 3 * 2) {
                long[] grown = new long[slots.length * 2];
                for (long old : slots) {
                    if (old != 0) {
                        put(grown, old, (int) Signature.mix(old));
                    }
                }
                slots = grown;
            }
        }

        private static boolean put(long[] slots, long pair, int hash) {
            for (int at = hash & (slots.length - 1); slots[at] != pair; at = (at + 1) & (slots.length - 1)) {
                if (slots[at] == 0) {
                    slots[at] = pair;
                    return true;
                }
            }
            return false;
        }
    }
}

package org.analogyindex.core.internal.search;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Signature;

/**
 * What some parts of a search found. Any number of threads may add to it; read it once they are done. Its size grows
 * with sentences and short sides, never with analogies.
 */
public final class SearchResults {
    private static final int SHARD_BITS = 8;
    private static final int BATCH = 64;
    private static final int SHARES_BATCH = 4096;

    private final LongAdder analogies = new LongAdder();
    // Results are kept by position, where those of one class lie close together.
    private final int[] ids;
    private final long[] shares;
    private final Shard[] shards = new Shard[1 << SHARD_BITS];

    /** Empty results, given the sentence at each of the search's positions. */
    SearchResults(int[] ids) {
        this.ids = ids;
        shares = new long[ids.length];
        Arrays.setAll(shards, i -> new Shard());
    }

    /** The number of analogies. */
    public long analogies() {
        return analogies.sum();
    }

    /** For each sentence, the number of analogies that involve it. */
    public long[] analogiesBySentence() {
        long[] counts = new long[ids.length];
        for (int position = 0; position < ids.length; position++) {
            if (shares[position] != 0) {
                counts[ids[position]] = shares[position];
            }
        }
        return counts;
    }

    /** Each pair that is a short side of some analogy, once, in no set order. Each is a {@link MeasuredPair}, the earlier sentence first. */
    public long[] shortSides() {
        // The sets shrink first, so that they and the whole list are not held at once.
        Arrays.stream(shards).forEach(Shard::shrink);
        long[] pairs = new long
                [Math.toIntExact(
                        Arrays.stream(shards).mapToLong(shard -> shard.size).sum())];
        int count = 0;
        for (Shard shard : shards) {
            System.arraycopy(shard.slots, 0, pairs, count, shard.size);
            count += shard.size;
        }
        for (int i = 0; i < pairs.length; i++) {
            int x = ids[MeasuredPair.first(pairs[i])];
            int y = ids[MeasuredPair.second(pairs[i])];
            pairs[i] = MeasuredPair.of(Math.min(x, y), Math.max(x, y), MeasuredPair.distance(pairs[i]));
        }
        return pairs;
    }

    /** A way for one thread to add what it finds. */
    Buffer buffer() {
        return new Buffer();
    }

    /**
     * Holds results back until there is a batch of them. A batch takes one lock, and lets the processor wait for many
     * cache misses at once. Not thread-safe.
     */
    final class Buffer {
        private long count;
        /** A position, and what to add to its share. */
        private final PairBuffer waitingShares = new PairBuffer();

        private final long[] waitingSides = new long[shards.length * BATCH];
        private final int[] sizes = new int[shards.length];

        void addAnalogies(long more) {
            count += more;
        }

        void addShare(int position, int more) {
            waitingShares.add(IntPair.of(more, position));
            if (waitingShares.size == SHARES_BATCH) {
                flushShares();
            }
        }

        void addShortSide(int x, int y, int distance) {
            long pair = MeasuredPair.of(Math.min(x, y), Math.max(x, y), distance);
            int shard = (int) (Signature.mix(pair) >>> (64 - SHARD_BITS));
            waitingSides[shard * BATCH + sizes[shard]++] = pair;
            if (sizes[shard] == BATCH) {
                flushSides(shard);
            }
        }

        /** Hands over all that waits. */
        void flush() {
            analogies.add(count);
            count = 0;
            flushShares();
            for (int shard = 0; shard < shards.length; shard++) {
                flushSides(shard);
            }
        }

        private void flushShares() {
            long[] waiting = waitingShares.pairs;
            synchronized (shares) {
                for (int i = 0; i < waitingShares.size; i++) {
                    shares[IntPair.second(waiting[i])] += IntPair.first(waiting[i]);
                }
            }
            waitingShares.size = 0;
        }

        private void flushSides(int shard) {
            if (sizes[shard] > 0) {
                shards[shard].addAll(waitingSides, shard * BATCH, sizes[shard]);
                sizes[shard] = 0;
            }
        }
    }

    /** An open-addressed set. The two sentences of a pair differ, so 0 is free to mean an empty slot. */
    private static final class Shard {
        private long[] slots = {};
        private int size;

        synchronized void addAll(long[] pairs, int from, int count) {
            if (size + count > slots.length / 5 * 4) {
                grow(2 * (size + count));
            }
            // With no branch in this loop, the processor waits for all its cache misses at once. A pair that is in its
            // home slot is dropped, as most are found again and again.
            int end = from;
            for (int i = from; i < from + count; i++) {
                long difference = slots[home(slots, pairs[i])] ^ pairs[i];
                pairs[end] = pairs[i];
                end += (int) (-difference >>> 63);
            }
            for (int i = from; i < end; i++) {
                size += put(slots, pairs[i]) ? 1 : 0;
            }
        }

        /** Drops the empty slots. The next addition makes it a set again. */
        synchronized void shrink() {
            int count = 0;
            for (long pair : slots) {
                slots[count] = pair;
                count += (int) (-pair >>> 63);
            }
            slots = Arrays.copyOf(slots, size);
        }

        private void grow(int length) {
            long[] grown = new long[length];
            for (long old : slots) {
                if (old != 0) {
                    put(grown, old);
                }
            }
            slots = grown;
        }

        private static int home(long[] slots, long pair) {
            return (int) (((Signature.mix(pair) & 0xFFFFFFFFL) * slots.length) >>> Integer.SIZE);
        }

        private static boolean put(long[] slots, long pair) {
            for (int at = home(slots, pair); slots[at] != pair; at = at + 1 == slots.length ? 0 : at + 1) {
                if (slots[at] == 0) {
                    slots[at] = pair;
                    return true;
                }
            }
            return false;
        }
    }
}

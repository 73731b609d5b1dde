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
    private final PairSet[] shards = new PairSet[1 << SHARD_BITS];

    /** Empty results, given the sentence at each of the search's positions. */
    SearchResults(int[] ids, int room) {
        this.ids = ids;
        shares = new long[ids.length];
        Arrays.setAll(shards, i -> new PairSet(room >> SHARD_BITS));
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
        long[] pairs = PairSet.join(shards);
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
}

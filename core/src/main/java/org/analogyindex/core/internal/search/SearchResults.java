package org.analogyindex.core.internal.search;

import java.util.Arrays;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.analogyindex.core.internal.IntPair;

/**
 * What some parts of a search found. Any number of threads may add to it; read it once they are done. Its size grows
 * with sentences and short sides, never with analogies.
 *
 * <p>Short sides are kept in <em>shards</em>. Each has a range of ratios, so it has whole ratio classes, and the shards are
 * in the order in which an index stores ratios.
 */
public final class SearchResults {
    private static final int SHARD_BITS = 8;

    /** The number of shards. */
    public static final int SHARDS = 1 << SHARD_BITS;

    private static final int BATCH = 64;
    private static final int SHARES_BATCH = 4096;

    private final LongAdder analogies = new LongAdder();
    // Results are kept by position, where those of one class lie close together.
    private final int[] ids;
    private final long[] shares;
    private final PairSet[] shards = new PairSet[SHARDS];

    /** Empty results, given the sentence at each of the search's positions. */
    SearchResults(int[] ids) {
        this.ids = ids;
        shares = new long[ids.length];
        Arrays.setAll(shards, i -> new PairSet());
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
        return toSentences(PairSet.join(shards), ids);
    }

    /** Changes pairs of positions into pairs of the sentences there, the earlier first. Returns the same array. */
    public static long[] toSentences(long[] pairs, int[] ids) {
        for (int i = 0; i < pairs.length; i++) {
            int x = ids[MeasuredPair.first(pairs[i])];
            int y = ids[MeasuredPair.second(pairs[i])];
            pairs[i] = MeasuredPair.of(Math.min(x, y), Math.max(x, y), MeasuredPair.distance(pairs[i]));
        }
        return pairs;
    }

    /** Takes out the number of analogies, and leaves zero. */
    public long takeAnalogies() {
        return analogies.sumThenReset();
    }

    /** Gives a reader the number of analogies at each position, and then clears them. */
    public <T> T takeShares(Function<long[], T> reader) {
        T read = reader.apply(shares);
        Arrays.fill(shares, 0);
        return read;
    }

    /** Takes out each shard's pairs of positions. The shards keep their room, for the parts that come next. */
    public long[][] takeShortSides() {
        return Arrays.stream(shards).map(PairSet::takeAll).toArray(long[][]::new);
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

        /** Adds a pair of positions, whose signatures differ by {@code ratio}, one way or the other. */
        void addShortSide(int x, int y, int distance, long ratio) {
            long pair = MeasuredPair.of(Math.min(x, y), Math.max(x, y), distance);
            int shard = Math.min(SHARDS - 1, (int) (Math.abs(ratio) >>> (Long.SIZE - 1 - SHARD_BITS)));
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

package org.analogyindex.searcher.internal.cluster;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.searcher.internal.ids.AnalogyWalk;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.RatioClass;
import org.analogyindex.searcher.internal.ids.RatioCursor;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.jspecify.annotations.Nullable;

/**
 * Every whole class, without the pairs that are in no analogy, since no cluster could take those.
 *
 * <p>Two passes put them in order with no global sort. The first deals the pairs of every analogy into small buckets
 * by a hash of their class. The second groups each bucket, and queues its classes by their size.
 */
final class AllRatioClasses implements AutoCloseable {
    /** How many ints each of the two passes keeps in memory. */
    static final int MEMORY_INTS = 1 << 23;

    private static final int ANALOGIES_A_BUCKET = 1 << 14;
    /** Each spill notes a block for each bucket, so with more buckets those notes would fill the memory. */
    private static final int MOST_BUCKETS = 1 << 11;

    private final IdReader context;
    private final long[] signatures;
    private final int buckets;
    private final int minSize;
    /** A record is a distance and then two sentences for each pair. Its queue is its number of pairs. */
    private final SpillingQueues bySize;

    private final Queue<RatioClass> ready = new ArrayDeque<>();
    private final int[] pair = new int[3];
    private final int[] sizes;
    private long pairsQueued;
    private int sizesLeft;
    private int[] block = {};
    private int at;

    /** Gathers the classes of at least {@code minSize} pairs. The work grows with the number of analogies. */
    AllRatioClasses(IdReader context, int minSize, int memoryInts, Progress progress) {
        this.context = context;
        this.minSize = minSize;
        signatures = context.index().signatures();
        long analogies = context.index().statistics().analogies().count();
        buckets = (int) Math.min(MOST_BUCKETS, analogies / ANALOGIES_A_BUCKET + 1);
        bySize = new SpillingQueues(memoryInts);
        try (SpillingQueues dealt = new SpillingQueues(memoryInts)) {
            progress.stage("Gathering ratios", analogies);
            deal(dealt, progress);
            progress.stage("Grouping ratios", buckets);
            for (int bucket = 0; bucket < buckets; bucket++) {
                Deadline.check();
                group(dealt, bucket);
                progress.advance(1);
            }
        } catch (RuntimeException e) {
            bySize.close();
            throw e;
        }
        sizes = bySize.queues();
        sizesLeft = sizes.length;
    }

    /** The number of pairs in all the classes. */
    long pairs() {
        return pairsQueued;
    }

    /** The next class, or null after the last. */
    @Nullable
    RatioClass next() {
        if (ready.isEmpty()) {
            ready.addAll(nextBatch());
        }
        return ready.poll();
    }

    @Override
    public void close() {
        bySize.close();
    }

    private void deal(SpillingQueues dealt, Progress progress) {
        RatioCursor stored = RatioCursor.all(context, 1);
        AnalogyWalk walk = new AnalogyWalk(context, () -> {
            RatioClass pairs = stored.next();
            for (int i = 0; pairs != null && i < pairs.size(); i++) {
                deal(dealt, pairs.first(i), pairs.second(i), pairs.distance());
            }
            return pairs;
        });
        while (walk.next()) {
            deal(dealt, walk.a(), walk.c(), walk.across());
            deal(dealt, walk.b(), walk.d(), walk.across());
            progress.advance(1);
        }
    }

    // As in the index, a pair faces the way in which its ratio is not negative, or both ways if both will do.
    private void deal(SpillingQueues dealt, int x, int y, int distance) {
        long ratio = signatures[x] - signatures[y];
        int bucket = (int) (((RatioKey.group(ratio, distance) >>> 32) * buckets) >>> 32);
        boolean forward = ratio == -ratio ? x < y : ratio > 0;
        pair[0] = forward ? x : y;
        pair[1] = forward ? y : x;
        pair[2] = distance;
        dealt.add(bucket, pair);
    }

    private void group(SpillingQueues dealt, int bucket) {
        Long2IntOpenHashMap distances = new Long2IntOpenHashMap(2 * ANALOGIES_A_BUCKET);
        for (int[] records = dealt.take(bucket); records != null; records = dealt.take(bucket)) {
            for (int i = 0; i < records.length; i += 3) {
                distances.put(IntPair.of(records[i], records[i + 1]), records[i + 2]);
            }
        }
        long[] pairs = distances.keySet().toLongArray();
        long[] ratios = new long[pairs.length];
        Arrays.setAll(ratios, i -> signatures[IntPair.first(pairs[i])] - signatures[IntPair.second(pairs[i])]);
        long[] apart = new long[pairs.length];
        Arrays.setAll(apart, i -> distances.get(pairs[i]));
        LongArrays.radixSort(new long[][] {ratios, apart, pairs});
        for (int from = 0, to = 0; from < pairs.length; from = to) {
            while (to < pairs.length && ratios[to] == ratios[from] && apart[to] == apart[from]) {
                to++;
            }
            if (to - from >= minSize) {
                int[] record = new int[1 + 2 * (to - from)];
                record[0] = (int) apart[from];
                for (int i = from; i < to; i++) {
                    record[1 + 2 * (i - from)] = IntPair.first(pairs[i]);
                    record[2 + 2 * (i - from)] = IntPair.second(pairs[i]);
                }
                pairsQueued += to - from;
                bySize.add(to - from, record);
            }
        }
    }

    private List<RatioClass> nextBatch() {
        while (at == block.length) {
            if (sizesLeft == 0) {
                return List.of();
            }
            int[] taken = bySize.take(sizes[sizesLeft - 1]);
            if (taken == null) {
                sizesLeft--;
            } else {
                block = taken;
                at = 0;
            }
        }
        int from = at + 1;
        at = from + 2 * sizes[sizesLeft - 1];
        long ratio = signatures[block[from]] - signatures[block[from + 1]];
        boolean bothWays = ratio == -ratio;
        return RatioClass.split(context, block[from - 1], bothWays, visitor -> {
            for (int i = from; i < at; i += 2) {
                visitor.visit(block[i], block[i + 1]);
                if (bothWays) {
                    visitor.visit(block[i + 1], block[i]);
                }
            }
        });
    }
}

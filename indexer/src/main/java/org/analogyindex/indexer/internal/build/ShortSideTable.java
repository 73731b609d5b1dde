package org.analogyindex.indexer.internal.build;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.search.MeasuredPair;
import org.analogyindex.core.internal.search.SearchResults;
import org.analogyindex.store.internal.sentences.RatioRecords;
import org.analogyindex.store.internal.sentences.SortedShortSides;

/**
 * Sorts the short sides that a search found into ratio classes, and those into the order of {@link SortedShortSides}.
 *
 * <p>The pairs are dealt into <em>shards</em> by the top bits of their ratios. A shard has whole classes and fits the
 * cache, so threads sort shards apart. Each class is then copied to the run of its distance and size.
 */
public final class ShortSideTable {
    private static final int PAIRS_PER_SHARD = 1024;
    private static final int MOST_SHARDS = 1024;
    private static final int MOST_CHUNKS = 16;

    private final int[][] sentences;
    private final long[] signatures;
    private final int types;
    private final int threads;

    public ShortSideTable(int[][] sentences, long[] weights, int threads) {
        this.sentences = sentences;
        this.threads = threads;
        types = weights.length;
        signatures = new long[sentences.length];
        int chunks = Math.min(threads, MOST_CHUNKS);
        Parallel.run(threads, chunks, () -> chunk -> {
            for (int id = bound(sentences.length, chunk, chunks);
                    id < bound(sentences.length, chunk + 1, chunks);
                    id++) {
                signatures[id] = Signature.of(sentences[id], weights);
            }
        });
    }

    /**
     * Puts pairs in order, where they are, as {@link IntPair}s, and returns their runs.
     *
     * @param pairs distinct pairs, as {@link SearchResults} gives them
     */
    public List<RatioRecords.Run> sort(long[] pairs, Progress progress) {
        progress.stage("Grouping", pairs.length);
        Shard[] shards = deal(pairs);
        Parallel.run(threads, shards.length, () -> {
            Distance distance = new Distance(types);
            return shard -> {
                shards[shard].findRatioClasses(distance);
                progress.advance(shards[shard].pairs.length);
            };
        });
        List<RatioRecords.Run> runs = placeRuns(shards);
        Parallel.run(threads, shards.length, () -> shard -> shards[shard].copyTo(pairs));
        return runs;
    }

    private Shard[] deal(long[] pairs) {
        int count = Integer.highestOneBit(Math.min(MOST_SHARDS, pairs.length / PAIRS_PER_SHARD + 1));
        int shift = Long.numberOfLeadingZeros(count);
        // The last is for the one ratio that stays negative in both directions.
        Shard[] shards = new Shard[count + 1];
        int chunks = Math.min(threads, MOST_CHUNKS);
        int[][] places = new int[chunks][shards.length];
        char[] shardOf = new char[pairs.length];
        Parallel.run(threads, chunks, () -> chunk -> {
            for (int i = bound(pairs.length, chunk, chunks), end = bound(pairs.length, chunk + 1, chunks);
                    i < end;
                    i++) {
                long ratio = ratio(pairs[i]);
                pairs[i] = ratio == Math.abs(ratio) ? pairs[i] : MeasuredPair.swapped(pairs[i]);
                shardOf[i] = (char) (Math.abs(ratio) >>> shift);
                places[chunk][shardOf[i]]++;
            }
        });
        long[][] dealt = new long[shards.length][];
        for (int shard = 0; shard < shards.length; shard++) {
            int size = 0;
            for (int[] ofChunk : places) {
                size += ofChunk[shard];
                ofChunk[shard] = size;
            }
            dealt[shard] = new long[size];
            shards[shard] = new Shard(dealt[shard]);
        }
        Parallel.run(threads, chunks, () -> chunk -> {
            for (int i = bound(pairs.length, chunk, chunks), end = bound(pairs.length, chunk + 1, chunks);
                    i < end;
                    i++) {
                dealt[shardOf[i]][--places[chunk][shardOf[i]]] = pairs[i];
            }
        });
        return shards;
    }

    /** Lists the runs, and tells each shard where its share of each begins. */
    private static List<RatioRecords.Run> placeRuns(Shard[] shards) {
        RunPlaces places = new RunPlaces();
        for (Shard shard : shards) {
            shard.runs
                    .long2IntEntrySet()
                    .fastForEach(run -> places.count(RunPlaces.run(run.getLongKey(), run.getIntValue())));
        }
        places.lay();
        for (Shard shard : shards) {
            for (Long2IntMap.Entry run : shard.runs.long2IntEntrySet()) {
                run.setValue(places.take(RunPlaces.run(run.getLongKey(), run.getIntValue())));
            }
        }
        return places.runs();
    }

    private long ratio(long pair) {
        return signatures[MeasuredPair.first(pair)] - signatures[MeasuredPair.second(pair)];
    }

    private static int bound(int length, int chunk, int chunks) {
        return (int) ((long) length * chunk / chunks);
    }

    private final class Shard {
        final long[] pairs;
        /** The run of each class, in the order of the pairs. */
        final LongArrayList classes = new LongArrayList();
        /** For each run, how many of the pairs it has, and later the place of the next. */
        final Long2IntOpenHashMap runs = new Long2IntOpenHashMap(0);

        Shard(long[] pairs) {
            this.pairs = pairs;
        }

        void findRatioClasses(Distance distance) {
            long[] ratios = new long[pairs.length];
            for (int i = 0; i < pairs.length; i++) {
                ratios[i] = ratio(pairs[i]);
            }
            LongArrays.radixSort(ratios, pairs);
            long[] distances = takeDistances(distance);
            for (int from = 0, to = 0; from < pairs.length; from = to) {
                while (to < pairs.length && ratios[to] == ratios[from]) {
                    to++;
                }
                if (distances[to - 1] >= MeasuredPair.FAR) {
                    LongArrays.quickSort(distances, pairs, from, to);
                }
                addRatioClasses(distances, from, to);
            }
            classes.trim();
        }

        /** Leaves plain pairs. Only those too far apart to carry their distance are measured. */
        private long[] takeDistances(Distance distance) {
            long[] distances = new long[pairs.length];
            for (int i = 0; i < pairs.length; i++) {
                int first = MeasuredPair.first(pairs[i]);
                int second = MeasuredPair.second(pairs[i]);
                int carried = MeasuredPair.distance(pairs[i]);
                distances[i] = carried < MeasuredPair.FAR
                        ? carried
                        : distance.from(sentences[first]).to(sentences[second]);
                pairs[i] = IntPair.of(first, second);
            }
            return distances;
        }

        private void addRatioClasses(long[] distances, int first, int end) {
            for (int from = first, to = first; from < end; from = to) {
                while (to < end && distances[to] == distances[from]) {
                    to++;
                }
                long run = RunPlaces.key((int) distances[from], to - from);
                classes.add(run);
                runs.addTo(run, to - from);
            }
        }

        void copyTo(long[] sorted) {
            for (int i = 0, from = 0; i < classes.size(); i++) {
                int size = RunPlaces.classSize(classes.getLong(i));
                System.arraycopy(pairs, from, sorted, runs.addTo(classes.getLong(i), size), size);
                from += size;
            }
        }
    }
}

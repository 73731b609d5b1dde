package org.analogyindex.indexer.internal.build;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.search.SearchResults;
import org.analogyindex.store.internal.sentences.RatioKey;
import org.analogyindex.store.internal.sentences.ShortSide;

/** The short sides that a search found, listed under both their sentences, with their distances and class sizes. */
public final class ShortSideTable {
    private static final int CHUNK = 2048;

    private final long[] signatures;
    /** Sentence s has the entries from {@code start[s]} up to {@code start[s + 1]}. */
    private final int[] start;

    private final int[] partners;
    private final char[] distances;
    private final int[] sizes;

    /**
     * Measures the pairs and sizes their classes.
     *
     * @param pairs distinct pairs, as {@link SearchResults} gives them: all of a search, or all that have certain ratios
     */
    public ShortSideTable(int[][] sentences, long[] weights, long[] pairs, int threads) {
        int n = sentences.length;
        signatures = new long[n];
        Arrays.setAll(signatures, id -> Signature.of(sentences[id], weights));
        start = new int[n + 1];
        for (long pair : pairs) {
            start[SearchResults.lower(pair)]++;
            start[SearchResults.higher(pair)]++;
        }
        Arrays.parallelPrefix(start, Math::addExact);
        partners = new int[start[n]];
        for (long pair : pairs) {
            partners[--start[SearchResults.lower(pair)]] = SearchResults.higher(pair);
            partners[--start[SearchResults.higher(pair)]] = SearchResults.lower(pair);
        }
        distances = new char[partners.length];
        sizes = new int[partners.length];
        long[] classes = new long[partners.length];
        Parallel.run(threads, (n + CHUNK - 1) / CHUNK, () -> {
            Distance distance = new Distance(weights.length);
            return chunk -> {
                for (int id = chunk * CHUNK; id < Math.min(n, (chunk + 1) * CHUNK); id++) {
                    measure(id, distance.from(sentences[id]), sentences, classes);
                }
            };
        });
        Parallel.run(threads, threads, () -> share -> countClasses(classes, share, threads));
    }

    /** The short sides that a sentence is part of. */
    public List<ShortSide> of(int id) {
        List<ShortSide> sides = new ArrayList<>(start[id + 1] - start[id]);
        for (int at = start[id]; at < start[id + 1]; at++) {
            sides.add(new ShortSide(partners[at], signatures[id] - signatures[partners[at]], distances[at], sizes[at]));
        }
        return sides;
    }

    private void measure(int id, Distance distance, int[][] sentences, long[] classes) {
        for (int at = start[id]; at < start[id + 1]; at++) {
            distances[at] = (char) distance.to(sentences[partners[at]]);
            classes[at] = RatioKey.group(signatures[id] - signatures[partners[at]], distances[at]);
        }
    }

    /** Sizes one share of the classes. Each pair has two entries. */
    private void countClasses(long[] classes, int share, int shares) {
        Long2IntOpenHashMap entries = new Long2IntOpenHashMap();
        for (long group : classes) {
            if (((group >>> 32) * shares) >>> 32 == share) {
                entries.addTo(group, 1);
            }
        }
        for (int at = 0; at < classes.length; at++) {
            if (((classes[at] >>> 32) * shares) >>> 32 == share) {
                sizes[at] = entries.get(classes[at]) / 2;
            }
        }
    }
}

package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.List;
import org.analogyindex.core.internal.Deadline;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.CountCheck;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;

/** Measures pairs that were found in no order, and puts those of one edit together. It works on all cores. */
final class PairGrouper {
    /** About so many pairs are one thread's turn. A table of their edits fits the processor's cache. */
    private static final int PART = 1 << 16;

    private final int[][] tokens;
    private final int types;
    private final long[] pairs;
    private final int[] distances;

    /** For each pair: at first a hash of its edit, then the first pair that has the edit, and last the edit's number. */
    private final int[] edits;

    private PairGrouper(List<long[]> found, int[][] tokens, int types) {
        this.tokens = tokens;
        this.types = types;
        pairs = new long[found.stream().mapToInt(part -> part.length).sum()];
        int size = 0;
        for (long[] part : found) {
            System.arraycopy(part, 0, pairs, size, part.length);
            size += part.length;
        }
        distances = new int[size];
        edits = new int[size];
    }

    /**
     * Sorts pairs for their listing.
     *
     * @param found some lists of {@linkplain IntPair pairs}
     * @param tokens the token ids of each sentence that is in a pair
     */
    static SortedPairs sort(IdIndex index, List<long[]> found, int[][] tokens) {
        PairGrouper grouper = new PairGrouper(found, tokens, index.manifest().tokenIds());
        int parts = grouper.pairs.length / PART + 1;
        grouper.measure(parts, index.signatures());
        grouper.findFirstOfEachEdit(parts);
        int[] edits = grouper.edits;
        int distinct = 0;
        for (int pair = 0; pair < edits.length; pair++) {
            edits[pair] = edits[pair] == pair ? distinct++ : edits[edits[pair]];
        }
        return new SortedPairs(grouper.pairs, grouper.distances, edits, distinct);
    }

    /** The same for a few pairs, whose tokens have not been read. */
    static SortedPairs sort(IdIndex index, long[] pairs) {
        int[][] tokens = new int[index.size()][];
        IdReader reader = index.newReader();
        for (long pair : pairs) {
            tokens[IntPair.first(pair)] = reader.tokenIds(IntPair.first(pair));
            tokens[IntPair.second(pair)] = reader.tokenIds(IntPair.second(pair));
        }
        return sort(index, List.of(pairs), tokens);
    }

    private void measure(int parts, long[] signatures) {
        Parallel.run(Parallel.allCores(), parts, () -> {
            Distance distance = new Distance(types);
            return part -> {
                Deadline.check();
                for (int pair = part * PART; pair < Math.min(pairs.length, (part + 1) * PART); pair++) {
                    int first = IntPair.first(pairs[pair]);
                    int second = IntPair.second(pairs[pair]);
                    distances[pair] = distance.from(tokens[first]).to(tokens[second]);
                    edits[pair] = (int) Signature.mix(signatures[second] - signatures[first]);
                }
            };
        });
    }

    private void findFirstOfEachEdit(int parts) {
        CountingSort byHash = CountingSort.of(pairs.length, pair -> pair, parts, pair ->
                (int) ((Integer.toUnsignedLong(edits[pair]) * parts) >>> Integer.SIZE));
        Parallel.run(Parallel.allCores(), parts, () -> {
            CountCheck check = new CountCheck(types);
            Int2IntMap firsts = new Int2IntOpenHashMap();
            firsts.defaultReturnValue(-1);
            return part -> {
                Deadline.check();
                firsts.clear();
                for (int i = byHash.starts()[part]; i < byHash.starts()[part + 1]; i++) {
                    int pair = byHash.sorted()[i];
                    edits[pair] = firstWithEditOf(pair, firsts, check);
                }
            };
        });
    }

    /** Hashes can match by chance, so tokens are compared. An edit whose hash is taken has the next that is free. */
    private int firstWithEditOf(int pair, Int2IntMap firsts, CountCheck check) {
        for (int hash = edits[pair]; ; hash++) {
            int known = firsts.putIfAbsent(hash, pair);
            if (known < 0) {
                return pair;
            } else if (check.holds(
                    tokens[IntPair.first(pairs[known])],
                    tokens[IntPair.second(pairs[known])],
                    tokens[IntPair.first(pairs[pair])],
                    tokens[IntPair.second(pairs[pair])])) {
                return known;
            }
        }
    }
}

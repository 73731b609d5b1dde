package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.analogyindex.core.internal.IntPair;
import org.jspecify.annotations.Nullable;

/**
 * The pairs that a query found, as ids, in the order of their listing: the smallest distance first, then the commonest
 * edit, then the order of the corpus. Edits are numbered from the commonest. Thread-safe.
 *
 * <p>The pairs of a distance are sorted when the first of them is read, since a wide query has most of its pairs at
 * distances that few readers reach.
 */
final class SortedPairs implements FoundPairs {
    // For each pair, in the order in which they were found: its sentences, its distance, and its edit as it was given.
    private final long[] pairs;
    private final int[] distances;
    private final int[] edits;

    // For each edit as it was given: how many pairs it has, which is listed first, and its place from the commonest.
    private final int[] counts;
    private final int[] examples;
    private final int[] ranks;

    private final int[] byRank;

    /** For each distance, the number of pairs at that or a smaller one. */
    private final int[] rowsWithin;

    private final NavigableMap<Integer, Tier> tiersByStart = new TreeMap<>();

    /** Gathers pairs, an edit at a time. */
    static final class Builder {
        private final LongArrayList pairs = new LongArrayList();
        private final IntArrayList distances = new IntArrayList();
        private final IntArrayList edits = new IntArrayList();
        private final PairBudget budget;
        private int distinctEdits;

        Builder(PairBudget budget) {
            this.budget = budget;
        }

        /** Adds an edit, unless it has no pair. */
        void add(EditPairs edit) {
            if (edit.size() == 0) {
                return;
            }
            budget.add(edit.size());
            for (int i = 0; i < edit.size(); i++) {
                pairs.add(IntPair.of(edit.first(i), edit.second(i)));
                distances.add(edit.distance(i));
                edits.add(distinctEdits);
            }
            distinctEdits++;
        }

        SortedPairs build() {
            return new SortedPairs(pairs.toLongArray(), distances.toIntArray(), edits.toIntArray(), distinctEdits);
        }
    }

    /** The pairs of one distance. */
    private final class Tier {
        private final int distance;
        private final int size;
        private long[] editRanks = {};

        /** Set last, so a thread that sees it filled sees the ranks too. */
        private volatile long[] sentences = {};

        Tier(int distance, int size) {
            this.distance = distance;
            this.size = size;
        }

        Row get(int place) {
            if (sentences.length == 0) {
                sort();
            }
            return row(sentences[place], distance, (int) editRanks[place]);
        }

        private synchronized void sort() {
            if (sentences.length > 0) {
                return;
            }
            long[] ownEdits = new long[size];
            long[] ownSentences = new long[size];
            for (int pair = 0, taken = 0; taken < size; pair++) {
                if (distances[pair] == distance) {
                    ownEdits[taken] = ranks[edits[pair]];
                    ownSentences[taken++] = pairs[pair];
                }
            }
            LongArrays.radixSort(ownEdits, ownSentences);
            editRanks = ownEdits;
            sentences = ownSentences;
        }
    }

    /** Takes each {@link IntPair} with its distance and its edit. Edits are numbered from 0, as they were found. */
    SortedPairs(long[] pairs, int[] distances, int[] edits, int distinctEdits) {
        this.pairs = pairs;
        this.distances = distances;
        this.edits = edits;
        counts = new int[distinctEdits];
        examples = new int[distinctEdits];
        rowsWithin = new int[IntStream.of(distances).max().orElse(0) + 1];
        for (int pair = 0; pair < pairs.length; pair++) {
            rowsWithin[distances[pair]]++;
            if (counts[edits[pair]]++ == 0 || isListedBefore(pair, examples[edits[pair]])) {
                examples[edits[pair]] = pair;
            }
        }
        for (int distance = 0, start = 0; distance < rowsWithin.length; distance++) {
            if (rowsWithin[distance] > 0) {
                tiersByStart.put(start, new Tier(distance, rowsWithin[distance]));
            }
            start += rowsWithin[distance];
            rowsWithin[distance] = start;
        }
        byRank = commonestFirst();
        ranks = new int[distinctEdits];
        for (int rank = 0; rank < distinctEdits; rank++) {
            ranks[byRank[rank]] = rank;
        }
    }

    private boolean isListedBefore(int pair, int other) {
        return distances[pair] != distances[other] ? distances[pair] < distances[other] : pairs[pair] < pairs[other];
    }

    /** Of edits that are as common, the one with the nearer example is first, and then the one that was found first. */
    private int[] commonestFirst() {
        int[] nearestFirst = CountingSort.of(
                        counts.length, edit -> edit, rowsWithin.length, edit -> distances[examples[edit]])
                .sorted();
        int most = IntStream.of(counts).max().orElse(0);
        return CountingSort.of(counts.length, i -> nearestFirst[i], most, edit -> most - counts[edit])
                .sorted();
    }

    @Override
    public boolean isCounted() {
        return true;
    }

    @Override
    public SortedPairs byEdit() {
        return this;
    }

    @Override
    public int size() {
        return pairs.length;
    }

    /** The number of pairs at that distance or less. */
    int rowsWithin(int distance) {
        return rowsWithin[Math.min(distance, rowsWithin.length - 1)];
    }

    @Override
    public @Nullable Row get(int row) {
        Map.Entry<Integer, Tier> tier = row < size() ? tiersByStart.floorEntry(row) : null;
        return tier == null ? null : tier.getValue().get(row - tier.getKey());
    }

    /** Each {@link IntPair}, in the order in which they were found. */
    LongStream unsorted() {
        return LongStream.of(pairs);
    }

    int edits() {
        return byRank.length;
    }

    /** The number of an edit's pairs. */
    int count(int edit) {
        return counts[byRank[edit]];
    }

    /** An edit's first pair, from which it takes its label. */
    Row example(int edit) {
        int pair = examples[byRank[edit]];
        return row(pairs[pair], distances[pair], edit);
    }

    private Row row(long sentences, int distance, int edit) {
        return new Row(
                IntPair.first(sentences),
                IntPair.second(sentences),
                distance,
                pairs[examples[byRank[edit]]],
                count(edit));
    }
}

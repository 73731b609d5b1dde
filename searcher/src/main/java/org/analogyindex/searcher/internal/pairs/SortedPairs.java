package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.NumberText;

/**
 * The pairs that a query found, as ids, in the order of their listing: the smallest distance first, then the commonest
 * edit, then the order of the corpus. Edits are numbered from the commonest. Thread-safe.
 *
 * <p>The pairs of a distance are sorted when the first of them is read, since a wide query has most of its pairs at
 * distances that few readers reach.
 */
final class SortedPairs {
    /** Half of the heap, at what a pair can cost while it is gathered and sorted, with an edit of its own. */
    private static final long MOST_PAIRS =
            Math.min(1 << 28, Runtime.getRuntime().maxMemory() / 2 / 96);

    private static final int EDIT_BITS = 28;
    private static final int DISTANCE_BITS = 6;

    private final Builder found;

    /** The builder's number of each edit, from the commonest, and the other way round. */
    private final int[] byRank;

    private final int[] ranks;
    private final NavigableMap<Integer, Tier> tiersByStart = new TreeMap<>();

    /** A pair, with the number of its edit. */
    record Row(int first, int second, int distance, int edit) {}

    /** Gathers pairs in any order. */
    static final class Builder {
        // For each pair: its two sentences as one number, its edit and its distance.
        private final LongArrayList sentences = new LongArrayList();
        private final IntArrayList edits = new IntArrayList();
        private final IntArrayList distances = new IntArrayList();

        // For each edit: how many pairs it has, and which is listed first.
        private final IntArrayList counts = new IntArrayList();
        private final IntArrayList examples = new IntArrayList();

        /** A number for the edit of the pair that is added next. */
        int newEdit() {
            counts.add(0);
            examples.add(sentences.size());
            return counts.size() - 1;
        }

        void add(int edit, int first, int second, int distance) {
            if (sentences.size() == MOST_PAIRS) {
                throw new OutOfResourcesException(
                        "more than " + NumberText.count(MOST_PAIRS)
                                + " pairs match, which is too many to sort in this heap",
                        Hint.of(
                                "narrow the query, as with %s 2, or allow more with %s",
                                Hint.option("max_tokens"), Limits.twiceTheHeap()));
            }
            long both = (long) first << Integer.SIZE | second;
            sentences.add(both);
            edits.add(edit);
            distances.add(distance);
            counts.set(edit, counts.getInt(edit) + 1);
            int example = examples.getInt(edit);
            int nearer = distances.getInt(example) - distance;
            if (nearer > 0 || (nearer == 0 && both < sentences.getLong(example))) {
                examples.set(edit, sentences.size() - 1);
            }
        }

        void add(EditPairs pairs) {
            int edit = newEdit();
            for (int i = 0; i < pairs.size(); i++) {
                add(edit, pairs.first(i), pairs.second(i), pairs.distance(i));
            }
        }

        SortedPairs build() {
            return new SortedPairs(this);
        }
    }

    /** The pairs of one distance. */
    private final class Tier {
        private final int distance;
        private final int size;
        private long[] edits = {};
        private long[] sentences = {};

        Tier(int distance, int size) {
            this.distance = distance;
            this.size = size;
        }

        synchronized Row get(int place) {
            if (sentences.length == 0) {
                sort();
            }
            return row(sentences[place], distance, (int) edits[place]);
        }

        private void sort() {
            long[] ownEdits = new long[size];
            long[] ownSentences = new long[size];
            for (int pair = 0, taken = 0; taken < size; pair++) {
                if (found.distances.getInt(pair) == distance) {
                    ownEdits[taken] = ranks[found.edits.getInt(pair)];
                    ownSentences[taken++] = found.sentences.getLong(pair);
                }
            }
            LongArrays.radixSort(ownEdits, ownSentences);
            edits = ownEdits;
            sentences = ownSentences;
        }
    }

    private SortedPairs(Builder found) {
        this.found = found;
        byRank = commonestFirst(found);
        ranks = new int[byRank.length];
        for (int rank = 0; rank < byRank.length; rank++) {
            ranks[byRank[rank]] = rank;
        }
        int[] sizes = new int[found.distances.intStream().max().orElse(0) + 1];
        found.distances.forEach(distance -> sizes[distance]++);
        for (int distance = 0, start = 0; distance < sizes.length; start += sizes[distance++]) {
            if (sizes[distance] > 0) {
                tiersByStart.put(start, new Tier(distance, sizes[distance]));
            }
        }
    }

    /** Of edits that are as common, the one with the nearer example is first, and then the one that was found first. */
    private static int[] commonestFirst(Builder found) {
        long[] keys = new long[found.counts.size()];
        for (int edit = 0; edit < keys.length; edit++) {
            long rarity = (long) found.sentences.size() - found.counts.getInt(edit);
            int distance = Math.min(found.distances.getInt(found.examples.getInt(edit)), (1 << DISTANCE_BITS) - 1);
            keys[edit] = (rarity << DISTANCE_BITS | distance) << EDIT_BITS | edit;
        }
        LongArrays.radixSort(keys);
        return Arrays.stream(keys)
                .mapToInt(key -> (int) key & ((1 << EDIT_BITS) - 1))
                .toArray();
    }

    int size() {
        return found.sentences.size();
    }

    Row get(int pair) {
        Map.Entry<Integer, Tier> tier =
                Objects.requireNonNull(tiersByStart.floorEntry(Objects.checkIndex(pair, size())));
        return tier.getValue().get(pair - tier.getKey());
    }

    int edits() {
        return byRank.length;
    }

    /** The number of an edit's pairs. */
    int count(int edit) {
        return found.counts.getInt(byRank[edit]);
    }

    /** An edit's first pair, from which it takes its label. */
    Row example(int edit) {
        int pair = found.examples.getInt(byRank[edit]);
        return row(found.sentences.getLong(pair), found.distances.getInt(pair), edit);
    }

    private static Row row(long sentences, int distance, int edit) {
        return new Row((int) (sentences >>> Integer.SIZE), (int) sentences, distance, edit);
    }
}

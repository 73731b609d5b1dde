package org.analogyindex.searcher.internal.pairs;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.analogyindex.core.Hint;
import org.analogyindex.core.OutOfResourcesException;

/**
 * The pairs that a query found, as ids, in the order of their listing: the smallest distance first, then the commonest
 * edit, then the order of the corpus. Edits are numbered from the commonest. Immutable.
 */
final class SortedPairs {
    /** Half of the heap, at what a pair can cost while it is gathered and sorted, with an edit of its own. */
    private static final long MOST_PAIRS =
            Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 2 / 128);

    /** For each pair, its distance in the high half and its edit in the low half. */
    private final long[] keys;

    /** For each pair, its two sentences in the same way. */
    private final long[] sentences;

    private final int[] counts;
    private final int[] examples;

    /** Gathers pairs in any order. */
    static final class Builder {
        private final LongArrayList keys = new LongArrayList();
        private final LongArrayList sentences = new LongArrayList();
        private int edits;

        /** A number for an edit, of which at least one pair must then be added. */
        int newEdit() {
            return edits++;
        }

        void add(int edit, int first, int second, int distance) {
            if (keys.size() == MOST_PAIRS) {
                throw new OutOfResourcesException(
                        String.format(
                                Locale.ROOT,
                                "more than %,d pairs match, which is too many to sort in this heap",
                                MOST_PAIRS),
                        Hint.of(
                                "narrow the query, as with %s, or allow more with %s",
                                Hint.option("max_tokens"),
                                Hint.heap((Runtime.getRuntime().maxMemory() >> 29) + 1)));
            }
            keys.add(halves(distance, edit));
            sentences.add(halves(first, second));
        }

        void add(EditPairs pairs) {
            int edit = newEdit();
            for (int i = 0; i < pairs.size(); i++) {
                add(edit, pairs.first(i), pairs.second(i), pairs.distance(i));
            }
        }

        SortedPairs build() {
            return new SortedPairs(keys.toLongArray(), sentences.toLongArray(), edits);
        }
    }

    private SortedPairs(long[] keys, long[] sentences, int edits) {
        this.keys = keys;
        this.sentences = sentences;
        int[] ranks = rankEdits(edits);
        Arrays.setAll(keys, pair -> halves(distance(pair), ranks[edit(pair)]));
        LongArrays.radixSort(keys, sentences);
        counts = new int[edits];
        examples = new int[edits];
        for (int pair = keys.length - 1; pair >= 0; pair--) {
            counts[edit(pair)]++;
            examples[edit(pair)] = pair;
        }
    }

    /** The place of each edit: the commonest first, then by its least distance, then by its earliest pair. */
    private int[] rankEdits(int edits) {
        int[] sizes = new int[edits];
        int[] nearest = new int[edits];
        long[] earliest = new long[edits];
        for (int pair = 0; pair < keys.length; pair++) {
            int edit = edit(pair);
            boolean isFirst = sizes[edit]++ == 0;
            nearest[edit] = isFirst ? distance(pair) : Math.min(nearest[edit], distance(pair));
            earliest[edit] = isFirst ? sentences[pair] : Math.min(earliest[edit], sentences[pair]);
        }
        long[] commonness = new long[edits];
        Arrays.setAll(commonness, edit -> halves(Integer.MAX_VALUE - sizes[edit], nearest[edit]));
        int[] order = IntStream.range(0, edits).toArray();
        LongArrays.radixSortIndirect(order, commonness, earliest, false);
        int[] ranks = new int[edits];
        for (int rank = 0; rank < edits; rank++) {
            ranks[order[rank]] = rank;
        }
        return ranks;
    }

    int size() {
        return keys.length;
    }

    int first(int pair) {
        return (int) (sentences[pair] >>> Integer.SIZE);
    }

    int second(int pair) {
        return (int) sentences[pair];
    }

    int distance(int pair) {
        return (int) (keys[pair] >>> Integer.SIZE);
    }

    int edit(int pair) {
        return (int) keys[pair];
    }

    int edits() {
        return counts.length;
    }

    /** The number of an edit's pairs. */
    int count(int edit) {
        return counts[edit];
    }

    /** An edit's first pair, from which it takes its label. */
    int example(int edit) {
        return examples[edit];
    }

    private static long halves(int high, int low) {
        return (long) high << Integer.SIZE | low;
    }
}

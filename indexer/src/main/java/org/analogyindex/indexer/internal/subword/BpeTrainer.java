package org.analogyindex.indexer.internal.subword;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import org.analogyindex.core.internal.tokens.SubwordModel.Piece;

/**
 * Byte-pair encoding: merges the commonest pair of neighbouring symbols, again and again. On a tie the shorter piece
 * goes first, and then the lower text. Each pair knows where it stands, so a merge costs only what it changes.
 */
final class BpeTrainer {
    private static final int NONE = -1;

    private record Symbol(String text, int length) {}

    private static final class Pair {
        final int left;
        final int right;
        /** Where the left symbol stood when the pair arose, in rising order. Later merges make some stale. */
        final IntArrayList positions = new IntArrayList(2);

        int frequency;

        Pair(int left, int right) {
            this.left = left;
            this.right = right;
        }
    }

    /** A pair with the frequency that it had when it was queued. */
    private record Candidate(Pair pair, int frequency, Symbol merged) implements Comparable<Candidate> {
        @Override
        public int compareTo(Candidate other) {
            if (frequency != other.frequency) {
                return Integer.compare(other.frequency, frequency);
            }
            return merged.length != other.merged.length
                    ? Integer.compare(merged.length, other.merged.length)
                    : merged.text.compareTo(other.merged.text);
        }
    }

    private final List<Symbol> symbols = new ArrayList<>();
    private final Long2ObjectOpenHashMap<Pair> pairs = new Long2ObjectOpenHashMap<>();
    private final List<Pair> unqueued = new ArrayList<>();
    private final PriorityQueue<Candidate> queue = new PriorityQueue<>();
    private final int[] weights;
    // Each chunk is a doubly linked list of the positions at which its symbols start.
    private final int[] symbolAt;
    private final int[] next;
    private final int[] previous;

    private BpeTrainer(WordChunks chunks) {
        for (int point : chunks.alphabet) {
            symbols.add(new Symbol(Character.toString(point), 1));
        }
        weights = chunks.weights;
        symbolAt = chunks.letters.clone();
        next = new int[symbolAt.length];
        previous = new int[symbolAt.length];
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            link(chunks.starts[chunk], chunks.starts[chunk + 1]);
        }
    }

    private void link(int start, int end) {
        for (int position = start; position < end; position++) {
            previous[position] = position == start ? NONE : position - 1;
            next[position] = position + 1 == end ? NONE : position + 1;
            count(position, 1);
        }
    }

    /** At most {@code size} pieces: the merges in order, and then the alphabet. */
    static List<Piece> train(WordChunks chunks, int size) {
        Set<String> texts = new BpeTrainer(chunks).merges(size - chunks.alphabet.length);
        for (int point : chunks.alphabet) {
            texts.add(Character.toString(point));
        }
        List<Piece> pieces = new ArrayList<>();
        for (String text : texts) {
            pieces.add(new Piece(text, (float) -pieces.size()));
        }
        return pieces;
    }

    private Set<String> merges(int wanted) {
        Set<String> merges = new LinkedHashSet<>();
        queueNewPairs();
        while (merges.size() < wanted && !queue.isEmpty()) {
            // A pair gains only in the merge that makes it, so a queued frequency is never too low.
            Candidate best = queue.remove();
            if (best.frequency == best.pair.frequency) {
                merges.add(best.merged.text);
                merge(best.pair, best.merged);
                queueNewPairs();
            } else if (best.pair.frequency > 0) {
                queue.add(new Candidate(best.pair, best.pair.frequency, best.merged));
            }
        }
        return merges;
    }

    private void queueNewPairs() {
        for (Pair pair : unqueued) {
            Symbol left = symbols.get(pair.left);
            Symbol right = symbols.get(pair.right);
            int length = left.length + right.length;
            if (pair.frequency > 0 && length <= WordChunks.LONGEST_PIECE) {
                queue.add(new Candidate(pair, pair.frequency, new Symbol(left.text.concat(right.text), length)));
            }
        }
        unqueued.clear();
    }

    private void merge(Pair pair, Symbol merged) {
        int symbol = symbols.size();
        symbols.add(merged);
        for (int i = 0; i < pair.positions.size(); i++) {
            int position = pair.positions.getInt(i);
            int right = next[position];
            if (symbolAt[position] == pair.left && right != NONE && symbolAt[right] == pair.right) {
                join(position, right, symbol);
            }
        }
    }

    private void join(int position, int right, int symbol) {
        count(previous[position], -1);
        count(position, -1);
        count(right, -1);
        symbolAt[position] = symbol;
        symbolAt[right] = NONE;
        next[position] = next[right];
        if (next[position] != NONE) {
            previous[next[position]] = position;
        }
        count(previous[position], 1);
        count(position, 1);
    }

    /** Adds or takes away the pair that starts at a position, if one does. */
    private void count(int position, int sign) {
        if (position == NONE || next[position] == NONE) {
            return;
        }
        int left = symbolAt[position];
        int right = symbolAt[next[position]];
        long key = (long) left << 32 | right;
        Pair pair = pairs.get(key);
        if (pair == null) {
            pair = new Pair(left, right);
            pairs.put(key, pair);
            unqueued.add(pair);
        }
        pair.frequency += sign * weights[position];
        if (sign > 0) {
            pair.positions.add(position);
        }
    }
}

package org.analogyindex.core.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;

/**
 * The sentences of a corpus in the order of {@link TokenBags}. They lie in memory in that order, in which searches read them.
 *
 * @param ids for each position, the caller's number for the sentence
 * @param sentences for each position, the tokens in their written order
 * @param bags for each position, the ranks of its tokens, sorted
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried, never compared.
public record BagOrder(int[] ids, int[][] sentences, int[][] bags) {
    private static final int CHUNK = 4096;
    /** With as few types as this for each token of a sentence, as in an alphabet, counting them beats comparing them. */
    private static final int TYPES_PER_TOKEN_TO_TALLY = 8;

    /** Sorts a corpus that has so many token types. */
    static BagOrder sort(int[][] corpus, int types, int threads) {
        if (corpus.length > MeasuredPair.MOST_SENTENCES) {
            throw new BadInputException(
                    "the corpus has " + corpus.length + " sentences, and the limit is " + MeasuredPair.MOST_SENTENCES);
        }
        int[][] bags = bagsOf(corpus, types, threads);
        int[] ids = order(bags);
        return new BagOrder(
                ids,
                rows(ids.length, threads, at -> corpus[ids[at]].clone()),
                rows(ids.length, threads, at -> bags[ids[at]].clone()));
    }

    /** Takes sentences that another machine has sorted. */
    public static BagOrder ofSorted(int[] ids, int[][] sentences, int types, int threads) {
        return new BagOrder(ids, sentences, bagsOf(sentences, types, threads));
    }

    private static int[][] bagsOf(int[][] sentences, int types, int threads) {
        int[] rank = rankTokens(sentences, types);
        return rows(sentences.length, threads, at -> sortedRanks(sentences[at], rank));
    }

    private static int[][] rows(int count, int threads, IntFunction<int[]> rowAt) {
        int[][] rows = new int[count][];
        Parallel.run(threads, (count + CHUNK - 1) / CHUNK, () -> chunk -> {
            for (int at = chunk * CHUNK; at < Math.min(count, (chunk + 1) * CHUNK); at++) {
                rows[at] = rowAt.apply(at);
            }
        });
        return rows;
    }

    /** Ranks types by the number of sentences that hold them. */
    private static int[] rankTokens(int[][] corpus, int types) {
        long[] keys = new long[types];
        int[] lastSeen = new int[types];
        Arrays.setAll(keys, type -> type);
        for (int id = 0; id < corpus.length; id++) {
            countTypes(corpus[id], id + 1, lastSeen, keys);
        }
        Arrays.sort(keys);
        int[] rank = new int[types];
        for (int i = 0; i < types; i++) {
            rank[IntPair.second(keys[i])] = i;
        }
        return rank;
    }

    private static void countTypes(int[] sentence, int stamp, int[] lastSeen, long[] keys) {
        for (int token : sentence) {
            keys[token] += lastSeen[token] == stamp ? 0 : IntPair.of(1, 0);
            lastSeen[token] = stamp;
        }
    }

    private static int[] sortedRanks(int[] sentence, int[] rank) {
        if (rank.length <= TYPES_PER_TOKEN_TO_TALLY * sentence.length) {
            return talliedRanks(sentence, rank);
        }
        int[] bag = new int[sentence.length];
        for (int i = 0; i < bag.length; i++) {
            bag[i] = rank[sentence[i]];
        }
        Arrays.sort(bag);
        return bag;
    }

    /** A counting sort. */
    private static int[] talliedRanks(int[] sentence, int[] rank) {
        int[] ends = new int[rank.length];
        for (int token : sentence) {
            ends[rank[token]]++;
        }
        for (int i = 1; i < ends.length; i++) {
            ends[i] += ends[i - 1];
        }
        int[] bag = new int[sentence.length];
        for (int token : sentence) {
            bag[--ends[rank[token]]] = rank[token];
        }
        return bag;
    }

    /** Sorts by the first token, then each run of equals by its next token, and so on. Ties keep the caller's order. */
    private static int[] order(int[][] bags) {
        long[] keys = new long[bags.length];
        Arrays.setAll(keys, id -> id);
        // A stack of the runs to sort. Each is its bounds, and then the number of tokens that its bags share.
        IntArrayList runs = IntArrayList.of(0, bags.length, 0);
        while (!runs.isEmpty()) {
            int depth = runs.popInt();
            int to = runs.popInt();
            sortRun(bags, keys, runs.popInt(), to, depth, runs);
        }
        int[] order = new int[bags.length];
        Arrays.setAll(order, at -> (int) keys[at]);
        return order;
    }

    private static void sortRun(int[][] bags, long[] keys, int from, int to, int depth, IntArrayList runs) {
        for (int i = from; i < to; i++) {
            int id = IntPair.second(keys[i]);
            keys[i] = IntPair.of(depth < bags[id].length ? bags[id][depth] : Integer.MAX_VALUE, id);
        }
        Arrays.sort(keys, from, to);
        for (int i = from, end = from; i < to; i = end) {
            while (end < to && IntPair.first(keys[end]) == IntPair.first(keys[i])) {
                end++;
            }
            if (end - i > 1 && IntPair.first(keys[i]) != Integer.MAX_VALUE) {
                runs.add(i);
                runs.add(end);
                runs.add(depth + 1);
            }
        }
    }
}

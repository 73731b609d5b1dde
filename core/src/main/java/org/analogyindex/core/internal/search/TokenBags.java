package org.analogyindex.core.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;

/**
 * A corpus in the order that the searches need. Tokens are renumbered from the rarest up. A bag is a sentence's tokens,
 * sorted. Bags are in dictionary order with the end of a bag last, and a sentence's <em>position</em> follows its bag.
 *
 * <p>That order is the one of count vectors, greatest first, so it survives addition: if A is the first sentence of an
 * analogy, D has its last bag. Immutable.
 */
public final class TokenBags {
    private static final int CHUNK = 4096;
    /** With as few types as this for each token of a sentence, as in an alphabet, counting them beats comparing them. */
    private static final int TYPES_PER_TOKEN_TO_TALLY = 8;

    /** The number of token types. */
    final int types;
    /** The signature weight of each of the caller's token ids, which {@link #sentences} keeps. */
    final long[] weights;
    /** For each position, the caller's number for the sentence. */
    final int[] ids;
    /** For each position, the tokens in their written order. */
    final int[][] sentences;
    /** For each bag, its sorted tokens. */
    final int[][] tokens;
    /** Bag b has the positions from {@code start[b]} up to {@code start[b + 1]}. */
    final int[] start;
    /** For each bag, its signature. */
    final long[] signatures;
    /** The bags by signature. */
    final SignatureTable table;

    /**
     * Sorts a corpus.
     *
     * @param corpus distinct, non-empty sequences of token ids, which must not change afterwards
     * @param weights the signature weight of each token id
     */
    public TokenBags(int[][] corpus, long[] weights, int threads) {
        int n = corpus.length;
        if (n > MeasuredPair.MOST_SENTENCES) {
            throw new BadInputException(
                    "the corpus has " + n + " sentences, and the limit is " + MeasuredPair.MOST_SENTENCES);
        }
        this.weights = weights;
        types = weights.length;
        int[] rank = rankTokens(corpus);
        int[][] sorted = new int[n][];
        long[] signatureOf = new long[n];
        Parallel.run(threads, (n + CHUNK - 1) / CHUNK, () -> chunk -> {
            for (int id = chunk * CHUNK; id < Math.min(n, (chunk + 1) * CHUNK); id++) {
                sorted[id] = sortedRanks(corpus[id], rank);
                signatureOf[id] = Signature.of(corpus[id], weights);
            }
        });
        ids = order(sorted);
        sentences = new int[n][];
        // Copies lie in memory in the order of positions, in which everything after this reads them.
        int[][] inOrder = new int[n][];
        Parallel.run(threads, (n + CHUNK - 1) / CHUNK, () -> chunk -> {
            copyInOrder(sorted, inOrder, chunk);
            copyInOrder(corpus, sentences, chunk);
        });
        start = IntStream.rangeClosed(0, n)
                .filter(at -> at == 0 || at == n || !Arrays.equals(inOrder[at], inOrder[at - 1]))
                .toArray();
        tokens = new int[start.length - 1][];
        signatures = new long[tokens.length];
        for (int bag = 0; bag < tokens.length; bag++) {
            tokens[bag] = inOrder[start[bag]];
            signatures[bag] = signatureOf[ids[start[bag]]];
        }
        table = new SignatureTable(signatures);
    }

    /** The number of bags. */
    int count() {
        return tokens.length;
    }

    /** The number of sentences in a bag. */
    int size(int bag) {
        return start[bag + 1] - start[bag];
    }

    /** One of a bag's sentences. Checks that read it instead of {@link #tokens} leave it in the cache for distances. */
    int[] sentenceOf(int bag) {
        return sentences[start[bag]];
    }

    private void copyInOrder(int[][] byId, int[][] byPosition, int chunk) {
        for (int at = chunk * CHUNK; at < Math.min(ids.length, (chunk + 1) * CHUNK); at++) {
            byPosition[at] = byId[ids[at]].clone();
        }
    }

    /** Ranks types by the number of sentences that hold them. */
    private int[] rankTokens(int[][] corpus) {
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

package org.analogyindex.core.internal.search;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.formal.Signature;

/**
 * A corpus in the order that the searches need. Tokens are renumbered from the rarest up. A bag is a sentence's tokens,
 * sorted. Bags are in dictionary order with the end of a bag last, and a sentence's <em>position</em> follows its bag.
 *
 * <p>That order is the one of count vectors, greatest first, so it survives addition: if A is the first sentence of an
 * analogy, D has its last bag. Immutable.
 */
public final class TokenBags {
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
        this(BagOrder.sort(corpus, weights.length, threads), weights);
    }

    /** Takes a corpus that is in order. */
    public TokenBags(BagOrder order, long[] weights) {
        this.weights = weights;
        types = weights.length;
        ids = order.ids();
        sentences = order.sentences();
        int[][] bags = order.bags();
        start = IntStream.rangeClosed(0, ids.length)
                .filter(at -> at == 0 || at == ids.length || !Arrays.equals(bags[at], bags[at - 1]))
                .toArray();
        tokens = new int[start.length - 1][];
        signatures = new long[tokens.length];
        for (int bag = 0; bag < tokens.length; bag++) {
            tokens[bag] = bags[start[bag]];
            signatures[bag] = Signature.of(sentenceOf(bag), weights);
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
}

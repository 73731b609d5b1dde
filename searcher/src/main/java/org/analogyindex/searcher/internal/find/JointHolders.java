package org.analogyindex.searcher.internal.find;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.searcher.internal.ids.TokenTable;

/**
 * Finds the sentences that may hold all of several tokens. It is asked about many subsets of one sentence's tokens, so it
 * takes them from the rarest, and keeps the answer for each start. Not thread-safe.
 */
final class JointHolders {
    /** So few sentences are not worth another token's postings. */
    private static final int FEW = 4;

    /** A token that more than one sentence in so many holds rules out too few. */
    private static final int COMMON = 3;

    private final TokenTable tokens;
    private final int corpusSize;
    private final Node root = new Node(new int[0]);
    private long work;

    /** The holders of some tokens, and the nodes that have one token more. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Node(int[] holders, Int2ObjectOpenHashMap<Node> narrower) {
        Node(int[] holders) {
            this(holders, new Int2ObjectOpenHashMap<>(0));
        }
    }

    JointHolders(TokenTable tokens, int corpusSize) {
        this.tokens = tokens;
        this.corpusSize = corpusSize;
    }

    /** In order, every sentence that holds all of at least one token, and perhaps others. The array must not be changed. */
    int[] of(int[] wanted) {
        long[] byCount = new long[wanted.length];
        Arrays.setAll(byCount, i -> IntPair.of(tokens.count(wanted[i]), wanted[i]));
        Arrays.sort(byCount);
        Node node = narrowed(root, IntPair.second(byCount[0]));
        for (int i = 1;
                i < byCount.length && node.holders.length > FEW && IntPair.first(byCount[i]) <= corpusSize / COMMON;
                i++) {
            node = byCount[i] == byCount[i - 1] ? node : narrowed(node, IntPair.second(byCount[i]));
        }
        return node.holders;
    }

    /** How many sentences have been sought in postings since the last call. */
    long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    private Node narrowed(Node node, int token) {
        Node narrower = node.narrower.get(token);
        if (narrower == null) {
            work += node.holders.length;
            narrower = new Node(
                    node.holders.length == 0 ? tokens.holders(token) : tokens.holdersAmong(token, node.holders));
            node.narrower.put(token, narrower);
        }
        return narrower;
    }
}

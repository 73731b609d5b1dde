package org.analogyindex.searcher.internal.pairs;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.store.internal.sentences.TokenReader;
import org.jspecify.annotations.Nullable;

/** The vocabulary of an index, with the sentences that hold each token. It keeps what it has read. Not thread-safe. */
final class IndexedTokens {
    private final QueryContext context;
    private final Map<String, Holders> known = new HashMap<>();
    private @Nullable Holders visited;

    /** The sentences that hold one token. They are counted at once, and read only when they are asked for. */
    static final class Holders {
        final String token;
        final int count;
        private final Supplier<int[]> reader;
        private int @Nullable [] sentences;

        private Holders(String token, int count, Supplier<int[]> reader) {
            this.token = token;
            this.count = count;
            this.reader = reader;
        }

        int[] sentences() {
            if (sentences == null) {
                sentences = reader.get();
            }
            return sentences;
        }
    }

    IndexedTokens(QueryContext context) {
        this.context = context;
    }

    Holders holdersOf(String token) {
        if (visited != null && visited.token.equals(token)) {
            return visited;
        }
        Holders holders = known.get(token);
        if (holders == null) {
            TokenReader reader = context.tokens();
            holders = new Holders(
                    token, reader.sentenceCount(token), () -> reader.sentencesWith(token, Integer.MAX_VALUE));
            known.put(token, holders);
        }
        return holders;
    }

    /** The holders of whichever of some tokens is in the fewest sentences, or null if there is no token. */
    @Nullable
    Holders rarest(List<String> tokens) {
        Holders rarest = null;
        for (String token : tokens) {
            Holders holders = holdersOf(token);
            if (rarest == null || holders.count < rarest.count) {
                rarest = holders;
            }
        }
        return rarest;
    }

    /** Gives what the star stands for in each token that fits. Meanwhile that token's holders cost no lookup. */
    void forEachStem(TokenPattern pattern, Consumer<String> visitor) {
        try {
            context.tokens().forEachToken((token, count, sentences) -> {
                String stem = pattern.stemOf(token);
                if (stem != null) {
                    visited = new Holders(token, count, sentences);
                    visitor.accept(stem);
                }
            });
        } finally {
            visited = null;
        }
    }
}

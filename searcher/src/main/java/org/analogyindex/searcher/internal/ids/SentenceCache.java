package org.analogyindex.searcher.internal.ids;

import java.util.Arrays;
import org.analogyindex.core.internal.Heap;
import org.analogyindex.store.internal.sentences.TextReader;
import org.jspecify.annotations.Nullable;

/**
 * The sentences of an index in memory, for a job that reads each of them many times. It holds about 150 bytes for a
 * sentence of ten words. Threads may share it, once each has seen {@link #load} succeed.
 */
final class SentenceCache implements AutoCloseable {
    private final IdIndex index;
    private final Heap.Reservation memory = new Heap.Reservation();
    private boolean tried;
    private int[][] tokens = {};
    private int[] ranks = {};

    /** Filled as texts are asked for. Strings are immutable, so a race only reads one twice. */
    private @Nullable String[] texts = {};

    SentenceCache(IdIndex index) {
        this.index = index;
    }

    /** Loads the sentences on the first call, if they leave half of the free budget. Returns whether they are loaded. */
    synchronized boolean load() {
        if (!tried) {
            tried = true;
            long bytes = estimatedBytes();
            if (memory.addUpTo(bytes) == bytes) {
                IdReader stored = index.newReader();
                var unused = index.signatures();
                tokens = new int[index.size()][];
                ranks = new int[index.size()];
                Arrays.setAll(tokens, stored::tokenIds);
                Arrays.setAll(ranks, stored::rank);
                texts = new String[index.size()];
            } else {
                memory.close();
            }
        }
        return texts.length > 0;
    }

    private long estimatedBytes() {
        var counts = index.statistics().tokens();
        double bytesOfAToken =
                Integer.BYTES + Character.BYTES * (counts.tokenLength().mean() + 1);
        return (long) (index.size() * (72 + counts.perLine().mean() * bytesOfAToken));
    }

    int[] tokens(int sentence) {
        return tokens[sentence];
    }

    int rank(int sentence) {
        return ranks[sentence];
    }

    String text(int sentence, TextReader stored) {
        String text = texts[sentence];
        if (text == null) {
            text = stored.of(sentence);
            texts[sentence] = text;
        }
        return text;
    }

    /** Gives back its part of the heap budget. */
    @Override
    public synchronized void close() {
        tried = true;
        memory.close();
    }
}

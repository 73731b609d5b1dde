package org.analogyindex.searcher.internal.query;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.TextReader;
import org.jspecify.annotations.Nullable;

/**
 * The sentences of an index in memory, for a job that reads each of them many times. It holds about 150 bytes for a
 * sentence of ten words. Thread-safe.
 */
final class SentenceCache {
    /** Jobs that run at once on an index share one cache, which goes when none of them holds it. */
    private static final Map<IndexStore, WeakReference<SentenceCache>> IN_USE = new WeakHashMap<>();

    private final int[][] tokens;
    private final int[] ranks;
    private final long[] signatures;

    /** Filled as texts are asked for. Strings are immutable, so a race only reads one twice. */
    private final @Nullable String[] texts;

    private SentenceCache(IndexStore store) {
        signatures = store.loadSignatures();
        IndexStore.Fields fields = store.fields();
        tokens = new int[store.size()][];
        ranks = new int[store.size()];
        texts = new String[store.size()];
        Arrays.setAll(tokens, fields.tokens()::of);
        Arrays.setAll(ranks, fields.ratios()::rankOf);
    }

    /** Loads the tokens and the signatures, or returns null if the sentences might take more than a quarter of the heap. */
    static synchronized @Nullable SentenceCache ifItFits(IndexStore store) {
        WeakReference<SentenceCache> known = IN_USE.get(store);
        SentenceCache cache = known == null ? null : known.get();
        if (cache == null && fits(store)) {
            cache = new SentenceCache(store);
            IN_USE.put(store, new WeakReference<>(cache));
        }
        return cache;
    }

    private static boolean fits(IndexStore store) {
        var counts = store.manifest().statistics().tokens();
        double bytesOfAToken =
                Integer.BYTES + Character.BYTES * (counts.tokenLength().mean() + 1);
        double bytes = store.size() * (72 + counts.perLine().mean() * bytesOfAToken);
        return bytes < Runtime.getRuntime().maxMemory() / 4.0;
    }

    /** Reads a little of each of these sentences, and returns a number that only keeps the reads from being dropped. */
    long touch(IntArrayList sentences) {
        long sum = 0;
        for (int i = 0; i < sentences.size(); i++) {
            int sentence = sentences.getInt(i);
            sum += tokens[sentence].length + ranks[sentence] + signatures[sentence];
        }
        for (int i = 0; i < sentences.size(); i++) {
            String text = texts[sentences.getInt(i)];
            sum += text == null ? 0 : text.length();
        }
        return sum;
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
}

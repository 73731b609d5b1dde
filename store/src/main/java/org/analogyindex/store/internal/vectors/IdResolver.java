package org.analogyindex.store.internal.vectors;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.TextReader;

/** Turns written ids back into an index's sentences. The first id makes it read them all. Not thread-safe. */
public final class IdResolver {
    private final TextReader texts;
    private final int size;
    private final Long2IntMap sentences = new Long2IntOpenHashMap();

    public IdResolver(IndexStore store) {
        texts = store.fields().texts();
        size = store.size();
    }

    /** The indexed sentence whose id this key is, or else the key itself. */
    public String textOf(String key) {
        if (!TextIds.isWritten(key)) {
            return key;
        }
        if (sentences.isEmpty()) {
            for (int sentence = 0; sentence < size; sentence++) {
                sentences.put(TextIds.of(texts.of(sentence)), sentence);
            }
        }
        int sentence = sentences.getOrDefault(TextIds.ofKey(key), -1);
        return sentence < 0 ? key : texts.of(sentence);
    }
}

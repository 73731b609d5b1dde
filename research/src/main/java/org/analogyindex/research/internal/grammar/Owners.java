package org.analogyindex.research.internal.grammar;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.analogyindex.research.dataset.Split;

/** A sentence belongs to the first split that uses it. */
public final class Owners {
    private final Int2ObjectMap<Split> ofSentence = new Int2ObjectOpenHashMap<>();
    private final Map<Split, Integer> sizes = new EnumMap<>(Split.class);

    boolean mayUse(Split split, int sentence) {
        return ofSentence.getOrDefault(sentence, split) == split;
    }

    boolean has(Split split, int sentence) {
        return ofSentence.get(sentence) == split;
    }

    void take(Split split, IntStream sentences) {
        sentences.forEach(sentence -> {
            if (ofSentence.putIfAbsent(sentence, split) == null) {
                sizes.merge(split, 1, Integer::sum);
            }
        });
    }

    int size(Split split) {
        return sizes.getOrDefault(split, 0);
    }

    int size() {
        return ofSentence.size();
    }
}

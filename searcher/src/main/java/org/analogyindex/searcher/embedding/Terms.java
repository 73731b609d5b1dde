package org.analogyindex.searcher.embedding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.analogyindex.core.layout.IndexStore;
import org.analogyindex.core.layout.Texts;
import org.analogyindex.core.vectors.IdResolver;
import org.analogyindex.searcher.lookup.Lookup;

/**
 * Numbers the texts that questions mention. A sentence of the index has its own id, and other texts get the numbers
 * after the last. Texts with the same tokens before masking are one term. Not thread-safe.
 */
final class Terms {
    private final Lookup lookup;
    private final IdResolver ids;
    private final int indexed;
    private final Map<String, Integer> byText = new HashMap<>();
    private final Map<List<String>, Integer> byTokens = new HashMap<>();
    private final List<String> others = new ArrayList<>();

    Terms(IndexStore store) {
        lookup = new Lookup(store);
        ids = new IdResolver(store);
        indexed = store.size();
    }

    /** The number of a text, or of the indexed sentence whose written id it is. */
    int of(String key) {
        String text = ids.textOf(key);
        return byText.computeIfAbsent(
                text,
                unused -> byTokens.computeIfAbsent(
                        lookup.tokenizer().unmaskedTokens(text), tokens -> number(text, tokens)));
    }

    String text(int term) {
        return text(term, lookup.texts());
    }

    /** A reader of texts for another thread, to be used once all texts have their numbers. */
    IntFunction<String> texts() {
        Texts texts = lookup.store().fields().texts();
        return term -> text(term, texts);
    }

    private String text(int term, Texts texts) {
        return term < indexed ? texts.of(term) : others.get(term - indexed);
    }

    /** One more than the highest number. */
    int size() {
        return indexed + others.size();
    }

    private int number(String text, List<String> unmasked) {
        int id = lookup.idOf(Lookup.tokensOf(lookup.tokenizer(), text, "a sentence of a question"));
        if (id >= 0 && lookup.tokenizer().unmaskedTokens(text(id)).equals(unmasked)) {
            return id;
        }
        others.add(text);
        return size() - 1;
    }
}

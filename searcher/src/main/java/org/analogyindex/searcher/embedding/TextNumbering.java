package org.analogyindex.searcher.embedding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.TextReader;
import org.analogyindex.store.internal.vectors.IdResolver;

/**
 * Numbers the texts that questions mention. A sentence of the index has its own id, and other texts get the numbers
 * after the last. Texts with the same tokens before masking are one term. Not thread-safe.
 */
final class TextNumbering {
    private final QueryContext context;
    private final IdResolver ids;
    private final int indexed;
    private final Map<String, Integer> byText = new HashMap<>();
    private final Map<List<String>, Integer> byTokens = new HashMap<>();
    private final List<String> others = new ArrayList<>();

    TextNumbering(IndexStore store) {
        context = new QueryContext(store);
        ids = new IdResolver(store);
        indexed = store.size();
    }

    /** The number of a text, or of the indexed sentence whose written id it is. */
    int of(String key) {
        String text = ids.textOf(key);
        return byText.computeIfAbsent(
                text,
                unused -> byTokens.computeIfAbsent(
                        context.tokenizer().unmaskedTokens(text), tokens -> number(text, tokens)));
    }

    String text(int term) {
        return text(term, context.texts());
    }

    /** A reader of texts for another thread, to be used once all texts have their numbers. */
    IntFunction<String> texts() {
        TextReader texts = context.store().fields().texts();
        return term -> text(term, texts);
    }

    private String text(int term, TextReader texts) {
        return term < indexed ? texts.of(term) : others.get(term - indexed);
    }

    /** One more than the highest number. */
    int size() {
        return indexed + others.size();
    }

    private int number(String text, List<String> unmasked) {
        int id = context.idOf(QueryContext.tokensOf(context.tokenizer(), text, "question"));
        if (id >= 0 && context.tokenizer().unmaskedTokens(text(id)).equals(unmasked)) {
            return id;
        }
        others.add(text);
        return size() - 1;
    }
}

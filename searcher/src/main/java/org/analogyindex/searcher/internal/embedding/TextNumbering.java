package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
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
 * after the last. Texts with the same tokens before masking have one number. Not thread-safe.
 */
public final class TextNumbering {
    private final QueryContext context;
    private final IdResolver ids;
    private final int indexed;
    private final Map<String, Integer> byText = new HashMap<>();
    private final Map<List<String>, Integer> byTokens = new HashMap<>();
    private final List<String> others = new ArrayList<>();

    public TextNumbering(IndexStore store) {
        context = new QueryContext(store);
        ids = new IdResolver(store);
        indexed = store.size();
    }

    /** The number of a text, or of the indexed sentence whose written id it is. */
    public int of(String key) {
        String text = ids.textOf(key);
        return byText.computeIfAbsent(
                text,
                unused -> byTokens.computeIfAbsent(
                        context.tokenizer().unmaskedTokens(text), tokens -> number(text, tokens)));
    }

    /** The number of each text, in order. */
    IntList of(List<String> keys) {
        return IntList.of(keys.stream().mapToInt(this::of).toArray());
    }

    /** The numbers of the texts, each once. */
    public IntList distinct(List<String> keys) {
        return IntList.of(of(keys).intStream().distinct().toArray());
    }

    /** Every number given so far. */
    public BitSet all() {
        BitSet all = new BitSet();
        all.set(0, size());
        return all;
    }

    public String text(int number) {
        return text(number, context.texts());
    }

    /** A reader of texts for another thread, to be used once all texts have their numbers. */
    IntFunction<String> newReader() {
        TextReader texts = context.store().fields().texts();
        return number -> text(number, texts);
    }

    private String text(int number, TextReader texts) {
        return number < indexed ? texts.of(number) : others.get(number - indexed);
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

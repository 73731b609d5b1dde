package org.analogyindex.searcher.internal.find;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.jspecify.annotations.Nullable;

/**
 * Joins token ids to postings, for one question. The index keeps postings by text and no table of ids, so an id is
 * learnt from a sentence that holds it. Not thread-safe.
 */
public final class Lexicon {
    private final QueryContext context;
    private final Int2ObjectOpenHashMap<Type> byId = new Int2ObjectOpenHashMap<>();
    private final Map<String, Integer> ids = new HashMap<>();

    /** A token of the index. */
    final class Type {
        final int sentences;
        private final String text;
        private int @Nullable [] postings;

        private Type(String text) {
            this.text = text;
            sentences = context.tokens().sentenceCount(text);
        }

        int[] postings() {
            if (postings == null) {
                postings = context.tokens().sentencesWith(text, sentences);
            }
            return postings;
        }
    }

    public Lexicon(QueryContext context) {
        this.context = context;
    }

    /** The one id of all tokens that the index lacks. It is the highest. */
    public int unknown() {
        return context.store().manifest().tokenIds();
    }

    /** The ids of some tokens. */
    public int[] ids(List<String> tokens) {
        for (String token : tokens) {
            if (!ids.containsKey(token)) {
                for (int holder : context.tokens().sentencesWith(token, 1)) {
                    learn(holder);
                }
            }
        }
        return tokens.stream()
                .mapToInt(token -> ids.getOrDefault(token, unknown()))
                .toArray();
    }

    /** A token of a text that {@link #ids} has read. */
    Type type(int id) {
        return byId.get(id);
    }

    /** A token that an indexed sentence holds. */
    Type type(int id, int holder) {
        if (!byId.containsKey(id)) {
            learn(holder);
        }
        return type(id);
    }

    /** The text of a token that an indexed sentence holds. */
    public String text(int id, int holder) {
        return type(id, holder).text;
    }

    private void learn(int sentence) {
        int[] tokens = context.tokens().of(sentence);
        List<String> texts = context.tokenTexts(sentence);
        for (int i = 0; i < tokens.length; i++) {
            if (ids.putIfAbsent(texts.get(i), tokens[i]) == null) {
                byId.put(tokens[i], new Type(texts.get(i)));
            }
        }
    }
}

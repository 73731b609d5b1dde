package org.analogyindex.searcher.internal.generate;

import java.util.List;
import org.analogyindex.core.internal.equation.Ngrams;
import org.analogyindex.searcher.internal.query.QueryContext;

/** The words of an index whose tokens are unmasked words. Each is looked up when it is asked for. Not thread-safe. */
record IndexedWords(QueryContext context) implements WordCounts {
    private static final int MOST_SENTENCES_TRIED = 24;

    @Override
    public int sentences() {
        return context.store().size();
    }

    @Override
    public int count(String word) {
        return context.tokens().sentenceCount(word);
    }

    @Override
    public List<String> startingWith(String start, int limit) {
        return context.tokens().startingWith(start, limit);
    }

    @Override
    public Ngrams ngrams() {
        return context.store().ngrams();
    }

    @Override
    public int swaps(String word, String form) {
        boolean wordIsRarer = count(word) < count(form);
        String rarer = wordIsRarer ? word : form;
        long change = context.signatureOf(List.of(wordIsRarer ? form : word)) - context.signatureOf(List.of(rarer));
        int swaps = 0;
        for (int id : context.tokens().sentencesWith(rarer, MOST_SENTENCES_TRIED)) {
            swaps += context.signatures().sentencesWith(context.signatures().of(id) + change).length > 0 ? 1 : 0;
        }
        return swaps;
    }
}

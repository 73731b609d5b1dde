package org.analogyindex.solver.internal.forms;

import java.util.List;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.solver.internal.corpus.Corpus;

/** The words of an index whose tokens are unmasked words. Each is looked up when it is asked for. Not thread-safe. */
record IndexedWords(Corpus corpus) implements WordCounts {
    private static final int MOST_SENTENCES_TRIED = 24;

    @Override
    public int sentences() {
        return corpus.size();
    }

    @Override
    public int count(String word) {
        return corpus.sentenceCount(word);
    }

    @Override
    public List<String> startingWith(String start, int limit) {
        return corpus.tokensStartingWith(start, limit);
    }

    @Override
    public Ngrams ngrams() {
        return corpus.ngrams();
    }

    @Override
    public int swaps(String word, String form) {
        boolean wordIsRarer = count(word) < count(form);
        String rarer = wordIsRarer ? word : form;
        String commoner = wordIsRarer ? form : word;
        int swaps = 0;
        for (int id : corpus.sentencesWith(rarer, MOST_SENTENCES_TRIED)) {
            swaps += corpus.hasWithReplacement(id, rarer, commoner) ? 1 : 0;
        }
        return swaps;
    }
}

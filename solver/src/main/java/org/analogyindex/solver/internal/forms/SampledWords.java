package org.analogyindex.solver.internal.forms;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.analogyindex.core.internal.ngrams.Ngrams;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.solver.internal.corpus.Corpus;

/**
 * The words of an even sample of an index's sentences, for an index that keeps letters, sub-words or a mask's labels
 * and so cannot look words up. The sample has a fixed size, whatever the corpus's. Immutable.
 */
final class SampledWords implements WordCounts {
    private static final int MOST_SENTENCES = 5000;
    private static final int MOST_WORDS = 60_000;

    private final NavigableMap<String, Integer> counts = new TreeMap<>();
    private final int sentences;
    private final Ngrams ngrams;

    SampledWords(Corpus corpus) {
        Tokenizer words = corpus.tokenizer().withScheme(Scheme.WORD);
        List<List<String>> sample = new ArrayList<>();
        int size = corpus.size();
        int wanted = Math.min(size, MOST_SENTENCES);
        for (int read = 0; sample.size() < wanted && read < MOST_WORDS; ) {
            String text = corpus.text((int) ((long) sample.size() * size / wanted));
            List<String> tokens = words.tokens(corpus.tokenizer().tokenizedText(text));
            new HashSet<>(tokens).forEach(word -> counts.merge(word, 1, Integer::sum));
            sample.add(tokens);
            read += tokens.size();
        }
        sentences = sample.size();
        ngrams = Ngrams.of(sample);
    }

    @Override
    public int sentences() {
        return sentences;
    }

    @Override
    public int count(String word) {
        return counts.getOrDefault(word, 0);
    }

    @Override
    public List<String> startingWith(String start, int limit) {
        return counts.tailMap(start).keySet().stream()
                .takeWhile(word -> word.startsWith(start))
                .limit(limit)
                .toList();
    }

    @Override
    public Ngrams ngrams() {
        return ngrams;
    }

    /** A sample this small seldom holds both sentences of a pair, so none is looked for. */
    @Override
    public int swaps(String word, String form) {
        return 0;
    }
}

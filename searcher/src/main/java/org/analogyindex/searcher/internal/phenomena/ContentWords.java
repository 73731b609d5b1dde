package org.analogyindex.searcher.internal.phenomena;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.analogyindex.core.internal.DisjointSets;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.words.WordTest;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;

/**
 * Spares most sentences from being read. A change of grammar keeps the lemmas of all content words, so a sentence can be in
 * a pair only if another has the same ones. That is judged from token ids alone: all tokens that could share a lemma get one
 * weight, function words get none, and sentences are compared by the sums.
 */
final class ContentWords {
    private static final Tokenizer WORDS = Tokenizer.of(Scheme.WORD, true);
    private static final int PART = 4096;

    /** The number of the set of lemmas that holds the function words. */
    private static final int FUNCTION_WORDS = 0;

    private ContentWords() {}

    /** The sentences whose content words are also those of another, and perhaps some more. */
    static BitSet sharedIn(IdIndex index, Language language) {
        BitSet shared = new BitSet();
        Predicate<String> isFunctionWord = language.grammar().functionWords();
        if (isFunctionWord == null || !index.tokenizer().hasWordTokens()) {
            shared.set(0, index.size());
            return shared;
        }
        long[] weights = weights(index.newReader().tokenTable(), language, isFunctionWord);
        long[] sums = new long[index.size()];
        Parallel.run(Parallel.allCores(), sums.length / PART + 1, () -> {
            IdReader reader = index.newReader();
            return part -> {
                for (int id = part * PART; id < Math.min(sums.length, (part + 1) * PART); id++) {
                    sums[id] = Signature.of(reader.tokenIds(id), weights);
                }
            };
        });
        SignatureTable bySum = new SignatureTable(sums);
        for (int id = 0; id < sums.length; id++) {
            if (bySum.next(id) >= 0) {
                shared.set(id);
                shared.set(bySum.next(id));
            }
        }
        return shared;
    }

    private static long[] weights(TokenTable tokens, Language language, Predicate<String> isFunctionWord) {
        Map<String, Integer> numbers = new HashMap<>();
        DisjointSets related = new DisjointSets();
        // Under the space scheme a token may be several words, as "tea." is. Each stands for the set of its lemmas.
        int[][] wordsOfToken = new int[tokens.unknown()][];
        for (int token = 0; token < wordsOfToken.length; token++) {
            List<String> words = WORDS.tokens(tokens.text(token));
            wordsOfToken[token] = new int[words.size()];
            for (int i = 0; i < words.size(); i++) {
                int word = numbers.computeIfAbsent(WordTest.lower(words.get(i)), unused -> numbers.size() + 1);
                for (String lemma : language.analyser().possibleLemmas(words.get(i))) {
                    boolean mayGo = isFunctionWord.test(lemma) || !Character.isLetterOrDigit(lemma.codePointAt(0));
                    related.join(
                            word,
                            mayGo ? FUNCTION_WORDS : numbers.computeIfAbsent(lemma, unused -> numbers.size() + 1));
                }
                wordsOfToken[token][i] = word;
            }
        }
        long[] weights = new long[wordsOfToken.length];
        for (int token = 0; token < weights.length; token++) {
            for (int word : wordsOfToken[token]) {
                int set = related.root(word);
                weights[token] += set == FUNCTION_WORDS ? 0 : Signature.mix(set);
            }
        }
        return weights;
    }
}

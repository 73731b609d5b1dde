package org.analogyindex.searcher.internal.phenomena;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.DisjointSets;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.jspecify.annotations.Nullable;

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

    /** A sentence is compared with at most so many others, and then given the benefit of the doubt. */
    private static final int MOST_COMPARED = 50;

    /** It is null if any two sentences may be a pair. */
    private final @Nullable SignatureTable bySum;

    private final int size;
    private final BitSet shared = new BitSet();

    ContentWords(IdIndex index, Language language) {
        size = index.size();
        Predicate<String> isFunctionWord = language.grammar().functionWords();
        bySum = isFunctionWord == null || !index.tokenizer().hasWordTokens()
                ? null
                : new SignatureTable(sums(index, language, isFunctionWord));
        for (int id = 0; bySum != null && id < index.size(); id++) {
            if (bySum.next(id) >= 0) {
                shared.set(id);
                shared.set(bySum.next(id));
            }
        }
    }

    /** The sentences that have the same content words as any of these. */
    BitSet alikeTo(BitSet sentences) {
        BitSet alike = new BitSet();
        if (bySum == null) {
            alike.set(0, size);
            return alike;
        }
        for (int sentence : sentences.stream().toArray()) {
            int other = alike.get(sentence) ? -1 : bySum.first(bySum.signature(sentence));
            for (; other >= 0; other = bySum.next(other)) {
                alike.set(other);
            }
        }
        return alike;
    }

    /** Whether no other sentence has the same content words. */
    boolean isAlone(int sentence) {
        return bySum != null && !shared.get(sentence);
    }

    /** Whether another sentence with the same content words passes a test. If that is hard to tell, it says yes. */
    boolean anyAlike(int sentence, IntPredicate test) {
        if (bySum == null) {
            return true;
        }
        int compared = 0;
        for (int other = bySum.first(bySum.signature(sentence)); other >= 0; other = bySum.next(other)) {
            if (other != sentence && (++compared > MOST_COMPARED || test.test(other))) {
                return true;
            }
        }
        return false;
    }

    private static long[] sums(IdIndex index, Language language, Predicate<String> isFunctionWord) {
        long[] weights = weights(index, language, isFunctionWord);
        long[] sums = new long[index.size()];
        forEachOnAllCores(index, sums.length, (reader, id) -> sums[id] = Signature.of(reader.tokenIds(id), weights));
        return sums;
    }

    private static long[] weights(IdIndex index, Language language, Predicate<String> isFunctionWord) {
        List<List<Set<String>>> lemmasOfToken = lemmasOfTokens(index, language);
        Map<String, Integer> numbers = new HashMap<>();
        DisjointSets related = new DisjointSets();
        // Each word stands for the set of its lemmas, by the number of any one of them.
        int[][] wordsOfToken = new int[lemmasOfToken.size()][];
        for (int token = 0; token < wordsOfToken.length; token++) {
            wordsOfToken[token] = new int[lemmasOfToken.get(token).size()];
            for (int i = 0; i < wordsOfToken[token].length; i++) {
                int word = -1;
                for (String lemma : lemmasOfToken.get(token).get(i)) {
                    boolean mayGo = isFunctionWord.test(lemma) || !Character.isLetterOrDigit(lemma.codePointAt(0));
                    int number = mayGo ? FUNCTION_WORDS : numbers.computeIfAbsent(lemma, unused -> numbers.size() + 1);
                    word = word < 0 ? number : word;
                    related.join(word, number);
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

    /** Under the space scheme a token may be several words, as "tea." is. */
    static List<String> wordsOf(String token) {
        for (int i = 0; i < token.length(); i++) {
            if (token.charAt(i) < 'a' || token.charAt(i) > 'z') {
                return WORDS.tokens(token);
            }
        }
        return List.of(token);
    }

    /** The possible lemmas of each word of each token. */
    private static List<List<Set<String>>> lemmasOfTokens(IdIndex index, Language language) {
        List<List<Set<String>>> lemmas =
                new ArrayList<>(Collections.nCopies(index.manifest().tokenIds(), List.of()));
        forEachOnAllCores(
                index,
                lemmas.size(),
                (reader, token) -> lemmas.set(
                        token,
                        wordsOf(reader.tokenTable().text(token)).stream()
                                .map(language.analyser()::possibleLemmas)
                                .toList()));
        return lemmas;
    }

    private static void forEachOnAllCores(IdIndex index, int size, ObjIntConsumer<IdReader> job) {
        Parallel.run(Parallel.allCores(), size / PART + 1, () -> {
            IdReader reader = index.newReader();
            return part -> IntStream.range(part * PART, Math.min(size, (part + 1) * PART))
                    .forEach(id -> job.accept(reader, id));
        });
    }
}

package org.analogyindex.indexer.internal.subword;

import static org.analogyindex.core.internal.tokens.SubwordModel.WORD_START;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.analogyindex.core.internal.tokens.PlainSplitters;

/**
 * Counts the words that training sees. Sentences are drawn in a seeded order until the corpus or one of two budgets is
 * spent: running text, which bounds the time to count, and text in distinct words, which bounds the time to train.
 * Languages written without spaces meet the second first.
 */
final class WordSample {
    private static final long RUNNING_CHARACTERS_PER_PIECE = 4000;
    private static final long DISTINCT_CHARACTERS_PER_PIECE = 400;
    private static final int LEAST_BUDGET_IN_PIECES = 1000;
    private static final int GREATEST_BUDGET_IN_PIECES = 50_000;
    private static final long SEED = 1;

    private WordSample() {}

    static Map<String, SubstringCount> count(List<String> sentences, int vocabulary) {
        int budget = Math.min(Math.max(vocabulary, LEAST_BUDGET_IN_PIECES), GREATEST_BUDGET_IN_PIECES);
        long running = budget * RUNNING_CHARACTERS_PER_PIECE;
        long distinct = budget * DISTINCT_CHARACTERS_PER_PIECE;
        Map<String, SubstringCount> words = new LinkedHashMap<>();
        String[] pool = sentences.toArray(new String[0]);
        Random random = new Random(SEED);
        for (int left = pool.length; left > 0 && running > 0 && distinct > 0; left--) {
            int drawn = random.nextInt(left);
            running -= pool[drawn].length();
            distinct -= addWords(pool[drawn].replace(WORD_START, ' '), words);
            pool[drawn] = pool[left - 1];
        }
        return words;
    }

    /** Returns the total length of the words that were new. */
    private static int addWords(String sentence, Map<String, SubstringCount> words) {
        int fresh = 0;
        List<String> all = PlainSplitters.atSpaces(sentence);
        for (int i = 0; i < all.size(); i++) {
            SubstringCount counts = words.computeIfAbsent(all.get(i), unseen -> new SubstringCount());
            fresh += counts.frequency == 0 ? all.get(i).length() : 0;
            counts.add(1, i == all.size() - 1 && !sentence.endsWith(" ") ? '\n' : ' ');
        }
        return fresh;
    }
}

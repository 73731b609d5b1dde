package org.analogyindex.solver.internal.paradigm;

import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.List;

/** How likely each letter of a word is after those before it, by the Witten-Bell n-grams of some words. Immutable. */
final class LetterModel {
    /** The letters of an n-gram, which fill a long. */
    private static final int ORDER = 4;

    private static final double UNSEEN_LETTER = 0.02;

    /** Stands before and after each word. */
    private static final char EDGE = '\n';

    // By n-gram: how often it is seen, how often a letter follows it, and how many different ones do.
    private final Long2IntOpenHashMap seen = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap followed = new Long2IntOpenHashMap();
    private final Long2IntOpenHashMap followers = new Long2IntOpenHashMap();

    LetterModel(List<String> words) {
        for (String word : words) {
            for (int at = 0; at <= word.length(); at++) {
                long history = 0;
                for (int n = 0; n < ORDER; n++) {
                    followed.addTo(history, 1);
                    if (seen.addTo(history << 16 | letter(word, at), 1) == 0) {
                        followers.addTo(history, 1);
                    }
                    history = history << 16 | letter(word, at - 1 - n);
                }
            }
        }
    }

    /** The probability of the letter at a place, or of the word's ending there. */
    private double probability(String word, int at) {
        double probability = UNSEEN_LETTER;
        long history = 0;
        for (int n = 0; n < ORDER; n++) {
            int total = followed.get(history);
            if (total == 0) {
                break;
            }
            int kinds = followers.get(history);
            probability = (seen.get(history << 16 | letter(word, at)) + kinds * probability) / (total + kinds);
            history = history << 16 | letter(word, at - 1 - n);
        }
        return probability;
    }

    double logProbability(String word) {
        double sum = 0;
        for (int at = 0; at <= word.length(); at++) {
            sum += StrictMath.log(probability(word, at));
        }
        return sum;
    }

    private static char letter(String word, int at) {
        return at < 0 || at >= word.length() ? EDGE : word.charAt(at);
    }
}

package org.analogyindex.solver.internal.meaning;

import java.util.List;
import java.util.Map;
import org.analogyindex.core.internal.WordVectors;

/**
 * Finds the word whose vector is nearest to B − A + C. That word is mostly just a neighbour of B or of C. So it is an
 * answer only if it is clearly the nearest, and the four words make a figure with short sides, long diagonals, and
 * opposite sides alike. Words are given in lower case. Thread-safe.
 */
final class Parallelogram {
    /** By how much the cosine along each side must exceed that along a diagonal. */
    private static final double SIDE_OVER_DIAGONAL = 0.06;

    private static final double LEAD = 0.06;
    private static final double CLEAR_LEAD = 0.1;
    private static final double MOST_BETWEEN_OPPOSITE_SIDES = 0.2;

    private final WordVectors vectors;

    Parallelogram(WordVectors vectors) {
        this.vectors = vectors;
    }

    boolean knows(String word) {
        return vectors.has(word);
    }

    /** The cosine of two words, or 0 if either has no vector. */
    double cosine(String first, String second) {
        return vectors.has(first) && vectors.has(second) ? dot(vectors.of(first), vectors.of(second)) : 0;
    }

    List<RelatedWord> answers(String a, String b, String c) {
        if (!vectors.has(a)
                || !vectors.has(b)
                || !vectors.has(c)
                || Math.min(cosine(a, b), cosine(a, c)) < cosine(b, c) + SIDE_OVER_DIAGONAL) {
            return List.of();
        }
        float[] target = vectors.of(b).clone();
        float[] from = vectors.of(a);
        float[] to = vectors.of(c);
        for (int i = 0; i < target.length; i++) {
            target[i] += to[i] - from[i];
        }
        String d = c;
        double best = Double.NEGATIVE_INFINITY;
        double second = best;
        for (Map.Entry<String, float[]> entry : vectors.all().entrySet()) {
            String word = entry.getKey();
            double score = dot(target, entry.getValue());
            if (score > second && !nearlyRepeats(word, a) && !nearlyRepeats(word, b) && !nearlyRepeats(word, c)) {
                second = Math.min(score, best);
                d = score > best ? word : d;
                best = Math.max(score, best);
            }
        }
        boolean sure = best - second >= LEAD
                && Math.min(cosine(b, d), cosine(c, d)) >= cosine(a, d) + SIDE_OVER_DIAGONAL
                && Math.abs(cosine(a, b) - cosine(c, d)) <= MOST_BETWEEN_OPPOSITE_SIDES
                && Math.abs(cosine(a, c) - cosine(b, d)) <= MOST_BETWEEN_OPPOSITE_SIDES;
        double confidence = best - second >= CLEAR_LEAD ? 0.85 : 0.75;
        return sure ? List.of(new RelatedWord(d, confidence, Evidence.ENCODER, "same offset")) : List.of();
    }

    /** Whether two words are the same but for a last letter, as a plural is. */
    private static boolean nearlyRepeats(String word, String other) {
        return Math.abs(word.length() - other.length()) <= 1 && (word.startsWith(other) || other.startsWith(word));
    }

    private static float dot(float[] x, float[] y) {
        // Four sums, so that one addition need not wait for the last.

        float sum0 = 0;
        float sum1 = 0;
        float sum2 = 0;
        float sum3 = 0;
        for (int i = 0; i < x.length; i += 4) {
            sum0 += x[i] * y[i];
            sum1 += x[i + 1] * y[i + 1];
            sum2 += x[i + 2] * y[i + 2];
            sum3 += x[i + 3] * y[i + 3];
        }
        return sum0 + sum1 + sum2 + sum3;
    }
}

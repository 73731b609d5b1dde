package org.analogyindex.searcher.internal.embedding;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.BitSet;

/** Turns scores into ranks, for every kind of vector: which texts are rivals of an answer, and what a tie is worth. */
public final class RankRules {
    /** Scores that differ by less than this tie. It is several times the rounding error of a score. */
    private static final float TIE = 1e-6f;

    /** A text, by its number, and its score. */
    public record Scored(int id, float score) {
        /** This one, unless the other scores higher. */
        public Scored orBetter(Scored other) {
            return other.score > score ? other : this;
        }
    }

    /** One question's score of any text that has a vector. */
    public interface Scorer {
        float score(int id);
    }

    /**
     * The best answer, whose rank is the number of candidates that reach its bar, plus a correction for those of them
     * that are no rivals. The answer's number is -1 if there is none.
     */
    public record Bar(Scored answer, int correction) {
        public float height() {
            return bar(answer.score());
        }

        int rank(int reaching) {
            return reaching + correction;
        }
    }

    /** A question's bars with A, B and C allowed and excluded. They mostly have one height. */
    public record Bars(Bar allowed, Bar excluded) {}

    public static final Scored NO_ANSWER = new Scored(-1, Float.NEGATIVE_INFINITY);

    private final BitSet covered;
    private final int candidates;
    private final boolean excludesAnswers;

    public RankRules(BitSet covered, boolean excludesAnswers) {
        this.covered = covered;
        this.excludesAnswers = excludesAnswers;
        candidates = covered.cardinality();
    }

    /** The lowest score that ties with this one. */
    public static float bar(float score) {
        return score - TIE * Math.max(1, Math.abs(score));
    }

    /** Whether a score reaches the bar. It tests the sign bit of their difference, as a count of many scores does. */
    public static boolean reaches(float score, float bar) {
        return Float.floatToRawIntBits(score - bar) >= 0;
    }

    /** The bars of a question, from its A, B and C and its valid answers. */
    public Bars bars(IntList inputs, IntList answers, Scorer scorer) {
        float[] scores = new float[answers.size()];
        int scored = 0;
        Scored best = NO_ANSWER;
        Scored bestLeft = NO_ANSWER;
        for (int i = 0; i < answers.size(); i++) {
            int id = answers.getInt(i);
            if (covered.get(id)) {
                Scored answer = new Scored(id, scorer.score(id));
                scores[scored++] = answer.score();
                best = best.orBetter(answer);
                bestLeft = excludesAnswers && inputs.contains(id) ? bestLeft : bestLeft.orBetter(answer);
            }
        }
        int allowed = 1;
        int excluded = 1;
        for (int i = 0; i < scored; i++) {
            allowed -= reaches(scores[i], bar(best.score())) ? 1 : 0;
            excluded -= reaches(scores[i], bar(bestLeft.score())) ? 1 : 0;
        }
        IntList wrong = wrongInputs(inputs, answers);
        boolean otherRivals = candidates > scored + wrong.size();
        for (int i = 0; i < wrong.size(); i++) {
            float score = scorer.score(wrong.getInt(i));
            if (reaches(score, bar(bestLeft.score())) && !staysRival(score, bestLeft.score(), otherRivals)) {
                excluded--;
            }
        }
        return new Bars(new Bar(best, allowed), new Bar(bestLeft, excluded));
    }

    /** A, B and C, each once, but for any that is a valid answer. */
    public static IntList wrongInputs(IntList inputs, IntList answers) {
        IntList wrong = new IntArrayList(inputs.size());
        for (int id : inputs) {
            if (!answers.contains(id) && !wrong.contains(id)) {
                wrong.add(id);
            }
        }
        return wrong;
    }

    /**
     * Whether A, B or C, with that score, still stands in the answer's way when they are excluded. It does only if it
     * ties with an answer that has no other rival: four equal vectors would otherwise be a hit.
     */
    private static boolean staysRival(float input, float answer, boolean otherRivals) {
        return !otherRivals && reaches(input, bar(answer)) && reaches(answer, bar(input));
    }
}

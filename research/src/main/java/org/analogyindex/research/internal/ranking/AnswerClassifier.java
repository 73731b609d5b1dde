package org.analogyindex.research.internal.ranking;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Signature;

/**
 * The logistic regression of LRCos, set up as in the vecto library. It learns to tell the second texts of a group's
 * other pairs from their first texts, which count four times, and from one random candidate for each pair. As with
 * liblinear in scikit-learn, the two classes weigh the same, C is 1, and the bias is regularised too.
 */
final class AnswerClassifier {
    /** The weights that balance n answers against 4n first texts and n random ones: 6n / 2n and 6n / 10n. */
    private static final double ANSWER_WEIGHT = 3;

    private static final double OTHER_WEIGHT = 0.6;
    private static final int COPIES_OF_A_FIRST_TEXT = 4;

    /** Training ends when no example's coefficient is this far from its best value. */
    private static final double TOLERANCE = 1e-4;

    /** A vector, and its weight in the loss, which is negative unless it is an answer. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Example(float[] vector, double weight) {}

    private final double[] weights;
    private double bias;

    /**
     * Minimises half the squared length of the weights and bias, plus the weighted logistic loss. The solution is a sum
     * of the examples, and their coefficients are improved one at a time by Newton steps: dual coordinate descent.
     */
    AnswerClassifier(List<Example> examples, int dimension) {
        weights = new double[dimension];
        double[] coefficients = new double[examples.size()];
        int[] order = IntStream.range(0, examples.size()).toArray();
        Random random = new Random(0);
        for (double worst = 1; worst > TOLERANCE; ) {
            worst = 0;
            for (int i : IntArrays.shuffle(order, random)) {
                float[] vector = examples.get(i).vector;
                double weight = examples.get(i).weight;
                double wrong = logistic(-Math.signum(weight) * margin(vector));
                double gap = weight * wrong - coefficients[i];
                // A unit vector and the bias have a squared length of 2.
                double step = gap / (1 + 2 * Math.abs(weight) * wrong * (1 - wrong));
                coefficients[i] += step;
                add(vector, step);
                worst = Math.max(worst, Math.abs(gap));
            }
        }
    }

    /** Trains on the question's pairs, but for its own C : D and any that lacks a vector. */
    static AnswerClassifier train(NumberedQuestion question, BitSet covered, IntFunction<float[]> vectors) {
        Random random = new Random(Signature.mix(IntPair.of(question.c(), question.d())));
        List<Example> examples = new ArrayList<>();
        IntList pairs = question.pairs();
        for (int i = 0; i < pairs.size(); i += 2) {
            int first = pairs.getInt(i);
            int second = pairs.getInt(i + 1);
            if ((first != question.c() || second != question.d()) && covered.get(first) && covered.get(second)) {
                examples.add(new Example(vectors.apply(second), ANSWER_WEIGHT));
                examples.add(new Example(vectors.apply(first), -COPIES_OF_A_FIRST_TEXT * OTHER_WEIGHT));
                examples.add(new Example(vectors.apply(anyOf(covered, random)), -OTHER_WEIGHT));
            }
        }
        return new AnswerClassifier(examples, vectors.apply(question.c()).length);
    }

    /** {@code Math.exp} may differ between machines, and ranks must not. */
    static double logistic(double margin) {
        return 1 / (1 + StrictMath.exp(-margin));
    }

    /** The weights at unit length, so that their products with candidates are cosines like any others. */
    float[] direction() {
        double length = length();
        float[] direction = new float[weights.length];
        for (int k = 0; length > 0 && k < direction.length; k++) {
            direction[k] = (float) (weights[k] / length);
        }
        return direction;
    }

    ScoreFormula formula() {
        return new ScoreFormula.Classified((float) length(), (float) bias);
    }

    private double length() {
        return Math.sqrt(Arrays.stream(weights).map(weight -> weight * weight).sum());
    }

    private double margin(float[] vector) {
        double sum = bias;
        for (int k = 0; k < weights.length; k++) {
            sum += weights[k] * vector[k];
        }
        return sum;
    }

    private void add(float[] vector, double times) {
        bias += times;
        for (int k = 0; k < weights.length; k++) {
            weights[k] += times * vector[k];
        }
    }

    private static int anyOf(BitSet texts, Random random) {
        int text;
        do {
            text = random.nextInt(texts.length());
        } while (!texts.get(text));
        return text;
    }
}

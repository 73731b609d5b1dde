package org.analogyindex.bench;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.solver.internal.weights.Weights;

/**
 * Conditional logistic regression: an option's chance is proportional to e to the weighted sum of its values. The fit
 * gives the same weights on every machine, since it takes a fixed number of steps in strict arithmetic.
 */
final class ChoiceModel {
    private static final int STEPS = 400;
    private static final double FIRST_STEP = 0.3;

    /** The shares of the running means of the gradient and of its square that a step keeps (Kingma and Ba's Adam, 2015). */
    private static final double MOMENTUM = 0.9;

    private static final double MEMORY = 0.99;

    /** The precision of the normal prior on each weight. It decides a weight only where the questions say little. */
    private static final double PULL = 10;

    private record Choice(List<double[]> options, int right) {}

    private final List<Choice> choices = new ArrayList<>();

    /** Adds a choice, of which {@code right} is one of the options. */
    void add(List<double[]> options, double[] right) {
        if (options.size() > 1) {
            choices.add(new Choice(options, options.indexOf(right)));
        }
    }

    int size() {
        return choices.size();
    }

    /** The likeliest weights, given the choices and a prior with that mean. A weight has the sign of its mean, or is 0. */
    double[] fit(double[] prior) {
        double[] weights = prior.clone();
        double[] mean = new double[prior.length];
        double[] square = new double[prior.length];
        for (int step = 1; step <= STEPS; step++) {
            double[] gradient = gradient(weights);
            for (int i = 0; i < weights.length; i++) {
                double slope = gradient[i] + PULL * (prior[i] - weights[i]);
                mean[i] = MOMENTUM * mean[i] + (1 - MOMENTUM) * slope;
                square[i] = MEMORY * square[i] + (1 - MEMORY) * slope * slope;
                weights[i] += FIRST_STEP * (STEPS - step) / STEPS * mean[i] / (StrictMath.sqrt(square[i]) + 1e-9);
                weights[i] = weights[i] * prior[i] > 0 ? weights[i] : 0;
            }
        }
        return weights;
    }

    /** Of the log likelihood: the values of the right options, less the values that the model expects. */
    private double[] gradient(double[] weights) {
        double[] gradient = new double[weights.length];
        for (Choice choice : choices) {
            double[] odds = new double[choice.options.size()];
            double most = Double.NEGATIVE_INFINITY;
            for (int option = 0; option < odds.length; option++) {
                odds[option] = Weights.sum(weights, choice.options.get(option));
                most = Math.max(most, odds[option]);
            }
            double total = 0;
            for (int option = 0; option < odds.length; option++) {
                odds[option] = StrictMath.exp(odds[option] - most);
                total += odds[option];
            }
            addTo(gradient, choice.options.get(choice.right), 1);
            for (int option = 0; option < odds.length; option++) {
                addTo(gradient, choice.options.get(option), -odds[option] / total);
            }
        }
        return gradient;
    }

    private static void addTo(double[] sum, double[] values, double factor) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * values[i];
        }
    }
}

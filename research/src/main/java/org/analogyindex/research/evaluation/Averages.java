package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import org.analogyindex.research.evaluation.Evaluation.Means;
import org.analogyindex.research.evaluation.Jackknife.Mean;

/**
 * Averages measures over some questions in two ways: over the questions, and over their groups or clusters.
 *
 * <p>The units of the intervals are those groups or clusters, and the phrases that B adds to A or D to C. Within one group or cluster, the
 * same pairs of texts are asked again and again, now as A : B and now as C : D. There the units are those pairs, and
 * pairs whose commonest changed word is the same are one.
 */
final class Averages {
    /** The sum of a measure, and its two means. */
    record Measured(double sum, Mean micro, Mean macro) {}

    private final int[] asked;
    private final Jackknife micro;
    private final Jackknife macro;

    /** Takes the places of one question or more. */
    Averages(int[] asked, IntUnaryOperator groupOf, ChangedWords words) {
        this.asked = asked;
        int[] groups = Arrays.stream(asked).map(groupOf).toArray();
        Int2IntMap sizes = new Int2IntOpenHashMap();
        Arrays.stream(groups).forEach(group -> sizes.mergeInt(group, 1, Integer::sum));
        boolean within = sizes.size() == 1;
        Function<IntUnaryOperator, int[]> way =
                unitOf -> Arrays.stream(asked).map(unitOf).toArray();
        // Groups get the even numbers and phrases the odd, so that the two are never taken for one unit.
        int[][] units = within
                ? new int[][] {way.apply(words::commonestOfExample), way.apply(words::commonestOfAnswer)}
                : new int[][] {
                    way.apply(i -> 2 * groupOf.applyAsInt(i)),
                    way.apply(i -> 2 * words.phraseOfExample(i) + 1),
                    way.apply(i -> 2 * words.phraseOfAnswer(i) + 1)
                };
        micro = new Jackknife(Arrays.stream(asked).mapToDouble(i -> 1).toArray(), units);
        macro = within
                ? micro
                : new Jackknife(
                        Arrays.stream(groups)
                                .mapToDouble(group -> 1.0 / sizes.get(group))
                                .toArray(),
                        units);
    }

    boolean isOver(int[] places) {
        return Arrays.equals(asked, places);
    }

    /** The measure takes a question's place, and gives a value from 0 to 1. */
    Measured measure(IntToDoubleFunction measure) {
        double[] values = new double[asked.length];
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            values[i] = measure.applyAsDouble(asked[i]);
            sum += values[i];
        }
        return new Measured(sum, micro.mean(values), macro.mean(values));
    }

    Means means(IntToDoubleFunction measure) {
        return means(measure(measure));
    }

    Means means(Measured measured) {
        return new Means(micro.share(measured.micro), macro.share(measured.macro));
    }

    Means difference(Measured first, Measured second) {
        return new Means(micro.difference(first.micro, second.micro), macro.difference(first.macro, second.macro));
    }
}

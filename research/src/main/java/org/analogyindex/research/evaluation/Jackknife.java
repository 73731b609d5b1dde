package org.analogyindex.research.evaluation;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Evaluation.Estimate;

/**
 * Weighted means over questions, with 95% intervals. The questions of a <em>unit</em> succeed or fail together, and
 * each question is in a few units, such as its group and the words that it turns on. Each unit is left out in turn, and the squares
 * of the mean's moves add up to its variance.
 *
 * <p>What two questions share through several units is counted once for each, so an interval errs on the wide side. Unlike
 * a bootstrap, this stays honest where a few units hold most of the questions. Immutable.
 */
final class Jackknife {
    /** With fewer units than this there is no interval. Units of unequal weight count for less than their number. */
    static final int LEAST_UNITS = 8;

    /** A mean or a difference below this is rounding. */
    private static final double ROUNDING = 1e-12;

    /** A mean, and how far it falls when each unit is left out. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    record Mean(double value, double[] moves) {}

    private static final int NONE = -1;

    private final double[] weights;
    private final double totalWeight;
    /** How many units each question has. */
    private final int ways;
    /** The units of each question in turn. One that would add nothing is {@link #NONE}. */
    private final int[] units;

    private final double[] unitWeights;
    private final double effectiveUnits;

    /** Takes each question's weight, and some ways to give it a unit. Equal numbers are one unit, in whichever array. */
    Jackknife(double[] weights, int[]... unitsByWay) {
        ways = unitsByWay.length;
        this.weights = weights;
        // It is added up as a mean's sum is, so that all hits give exactly 1.
        totalWeight = Arrays.stream(weights).reduce(0, Double::sum);
        Int2IntMap numbers = new Int2IntOpenHashMap();
        units = new int[ways * weights.length];
        Arrays.setAll(
                units, at -> numbers.computeIfAbsent(unitsByWay[at % ways][at / ways], (int unused) -> numbers.size()));
        unitWeights = new double[numbers.size()];
        effectiveUnits =
                IntStream.range(0, ways).mapToDouble(this::effectiveUnits).min().orElseThrow();
        dropNestedUnits();
        for (int at = 0; at < units.length; at++) {
            if (units[at] != NONE) {
                unitWeights[units[at]] += weights[at / ways];
            }
        }
    }

    /** The mean of one value for each question. */
    Mean mean(double[] values) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += weights[i] * values[i];
        }
        double mean = sum / totalWeight;
        double[] moves = new double[hasInterval() ? unitWeights.length : 0];
        for (int at = 0; moves.length > 0 && at < units.length; at++) {
            if (units[at] != NONE) {
                moves[units[at]] += weights[at / ways] * (values[at / ways] - mean);
            }
        }
        Arrays.setAll(moves, unit -> moves[unit] / (totalWeight - unitWeights[unit]));
        return new Mean(mean, moves);
    }

    /**
     * A mean of values from 0 to 1, with Wilson's interval for as many independent questions as would give its
     * variance. A score of all or nothing has no variance to go by, and then each unit counts as one question.
     */
    Estimate share(Mean mean) {
        double share = mean.value;
        if (!hasInterval()) {
            return new Estimate(share, null, null);
        }
        double spread = share * (1 - share);
        boolean extreme = spread < ROUNDING;
        double t = extreme ? student(effectiveUnits - 1) : student(mean.moves);
        double k = t * t * (extreme ? 1 / effectiveUnits : sumOfPowers(mean.moves, 2) / spread);
        double centre = (share + k / 2) / (1 + k);
        double reach = Math.sqrt(k * spread + k * k / 4) / (1 + k);
        return new Estimate(
                share, Math.max(0, Math.min(share, centre - reach)), Math.min(1, Math.max(share, centre + reach)));
    }

    /** One share less another. Each unit is left out of both at once, so the interval is paired. */
    Estimate difference(Mean first, Mean second) {
        double value = Math.abs(first.value - second.value) < ROUNDING ? 0 : first.value - second.value;
        if (!hasInterval()) {
            return new Estimate(value, null, null);
        }
        double[] moves = new double[unitWeights.length];
        Arrays.setAll(moves, unit -> first.moves[unit] - second.moves[unit]);
        double reach = student(moves) * Math.sqrt(sumOfPowers(moves, 2));
        return new Estimate(value, Math.max(-1, value - reach), Math.min(1, value + reach));
    }

    private boolean hasInterval() {
        return effectiveUnits >= LEAST_UNITS - 1e-6;
    }

    /** How many units of equal weight those of one way are worth: Kish's effective size. */
    private double effectiveUnits(int way) {
        double[] sums = new double[unitWeights.length];
        for (int i = 0; i < weights.length; i++) {
            sums[units[ways * i + way]] += weights[i];
        }
        return totalWeight * totalWeight / sumOfPowers(sums, 2);
    }

    /** A unit that lies wholly within another is left out with that one. Of two with the same questions, one stays. */
    private void dropNestedUnits() {
        // Those that hold a unit are among the units of its first question. Each later question strikes out some.
        int[] holders = new int[ways * unitWeights.length];
        int[] sizes = new int[unitWeights.length];
        for (int at = 0; at < units.length; at++) {
            int unit = units[at];
            int start = at - at % ways;
            if (occurs(unit, start, at)) {
                units[at] = NONE;
                continue;
            }
            for (int way = 0; way < ways; way++) {
                int holder = sizes[unit] == 0 ? units[start + way] : holders[ways * unit + way];
                holders[ways * unit + way] = occurs(holder, start, start + ways) ? holder : NONE;
            }
            sizes[unit]++;
        }
        boolean[] nested = new boolean[sizes.length];
        for (int at = 0; at < holders.length; at++) {
            int unit = at / ways;
            int holder = holders[at];
            nested[unit] |= holder != NONE && (sizes[holder] > sizes[unit] || holder < unit);
        }
        Arrays.setAll(units, at -> units[at] == NONE || nested[units[at]] ? NONE : units[at]);
    }

    private boolean occurs(int unit, int from, int to) {
        for (int at = from; at < to; at++) {
            if (units[at] == unit) {
                return true;
            }
        }
        return false;
    }

    /** A variance that comes from a few units is itself unsure, so it has few degrees of freedom, after Satterthwaite. */
    private double student(double[] moves) {
        double variance = sumOfPowers(moves, 2);
        double fourth = sumOfPowers(moves, 4);
        return student(Math.min(effectiveUnits - 1, fourth == 0 ? effectiveUnits : 2 * variance * variance / fourth));
    }

    /** The 97.5% point of Student's t, by its series in 1 / degrees. From two degrees on it is within 1%. */
    private static double student(double degrees) {
        return 1.959964 + (2.372272 + (2.822499 + (2.555849 + 1.589534 / degrees) / degrees) / degrees) / degrees;
    }

    /** The power is 2 or 4. */
    private static double sumOfPowers(double[] values, int power) {
        double sum = 0;
        for (double value : values) {
            double square = value * value;
            sum += power == 2 ? square : square * square;
        }
        return sum;
    }
}

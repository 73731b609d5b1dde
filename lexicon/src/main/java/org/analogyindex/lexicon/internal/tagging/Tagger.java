package org.analogyindex.lexicon.internal.tagging;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.analogyindex.lexicon.internal.words.Facts;
import org.analogyindex.lexicon.internal.words.Features;
import org.analogyindex.lexicon.internal.words.Reading;
import org.jspecify.annotations.Nullable;

/**
 * Finds the choice of readings whose patterns weigh most, by Viterbi's method: of the ways to read the words so far that
 * leave the patterns in one state, only the best can win. On a tie the earlier reading wins. Thread-safe.
 */
public final class Tagger {
    /** A way that falls this far behind the best one is given up. */
    static final int HOPELESS = 18;

    /** The most ways that are followed. It bounds the work for each word. */
    static final int WIDTH = 48;

    private final PatternBits patterns;
    private final Choice start;
    private final Choice end;

    /** One way to read a token: as one word, or as the several words of a contraction. */
    public static final class Choice {
        private final List<Reading> readings;
        private final long[][] places;
        private final int weight;

        private Choice(List<Reading> readings, long[][] places, int weight) {
            this.readings = readings;
            this.places = places;
            this.weight = weight;
        }

        public List<Reading> readings() {
            return readings;
        }
    }

    /** A way to read the tokens so far. */
    private static final class Way {
        final @Nullable Way before;
        final Choice choice;
        final long[] state;
        final int weight;

        Way(@Nullable Way before, Choice choice, long[] state, int weight) {
            this.before = before;
            this.choice = choice;
            this.state = state;
            this.weight = weight;
        }
    }

    public Tagger(List<WeightedPattern> weighted) {
        patterns = new PatternBits(weighted);
        start = choice(List.of(boundary("^")), 0);
        end = choice(List.of(boundary("$")), 0);
    }

    /** What patterns see before the first word, and after the last. */
    static Reading boundary(String sign) {
        return new Reading("", "", sign, Features.NONE, new Facts(List.of(sign)));
    }

    /** Prepares a choice, which has a weight of its own before any pattern is counted. */
    public Choice choice(List<Reading> readings, int weight) {
        long[][] places = new long[readings.size()][];
        Arrays.setAll(places, i -> patterns.placesOf(readings.get(i)));
        return new Choice(readings, places, weight);
    }

    /** The best choice for each token, of which each has at least one. */
    public List<Choice> best(List<List<Choice>> tokens) {
        List<Way> ways = List.of(new Way(null, start, patterns.next(patterns.start(), start.places[0]), 0));
        for (List<Choice> choices : tokens) {
            ways = extend(ways, choices);
        }
        List<Choice> chosen = new ArrayList<>();
        for (Way way = extend(ways, List.of(end)).get(0).before; way != null && way.before != null; way = way.before) {
            chosen.add(way.choice);
        }
        Collections.reverse(chosen);
        return chosen;
    }

    /** The ways that are one token longer, the best first. */
    private List<Way> extend(List<Way> ways, List<Choice> choices) {
        List<Way> longer = new ArrayList<>();
        int best = Integer.MIN_VALUE / 2;
        for (Way way : ways) {
            for (Choice choice : choices) {
                long[] state = way.state;
                int weight = way.weight + choice.weight;
                int last = choice.places.length - 1;
                for (int part = 0; part < last; part++) {
                    weight += patterns.weight(state, choice.places[part]);
                    state = patterns.next(state, choice.places[part]);
                }
                weight += patterns.weight(state, choice.places[last]);
                if (weight > best - HOPELESS) {
                    best = Math.max(best, weight);
                    insert(longer, new Way(way, choice, patterns.next(state, choice.places[last]), weight));
                }
            }
        }
        while (longer.size() > WIDTH || longer.get(longer.size() - 1).weight <= best - HOPELESS) {
            longer.remove(longer.size() - 1);
        }
        return longer;
    }

    /** Keeps the ways in order of weight, with only the best for each state. */
    private static void insert(List<Way> ways, Way way) {
        int at = 0;
        for (; at < ways.size() && ways.get(at).weight >= way.weight; at++) {
            if (Arrays.equals(ways.get(at).state, way.state)) {
                return;
            }
        }
        for (int worse = at; worse < ways.size(); worse++) {
            if (Arrays.equals(ways.get(worse).state, way.state)) {
                ways.remove(worse);
                break;
            }
        }
        ways.add(at, way);
    }
}

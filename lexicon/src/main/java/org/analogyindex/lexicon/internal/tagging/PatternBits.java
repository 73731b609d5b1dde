package org.analogyindex.lexicon.internal.tagging;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.lexicon.internal.words.WordTest;

/**
 * Runs all weighted patterns at once, with one bit for each place in each of them: the shift-and method of Baeza-Yates and
 * Gonnet (1992). A <i>state</i> has the bits of the places that the next word could fill. Thread-safe.
 */
final class PatternBits {
    private final long[] firsts;
    private final long[] lasts;
    private final long[] optional;
    private final long[] repeating;
    private final int[] weights;

    /** Each distinct test, with the places that have it. */
    private final Map<String, Places> tests = new HashMap<>();

    private final Set<String> namedWords = new HashSet<>();
    private final Map<List<Object>, long[]> placesOfAlike = new ConcurrentHashMap<>();

    private record Places(WordTest test, IntList numbers) {}

    PatternBits(List<WeightedPattern> patterns) {
        int places = 0;
        for (WeightedPattern pattern : patterns) {
            places += pattern.items().size();
        }
        int longs = places / Long.SIZE + 1;
        firsts = new long[longs];
        lasts = new long[longs];
        optional = new long[longs];
        repeating = new long[longs];
        weights = new int[places];
        int place = 0;
        for (WeightedPattern pattern : patterns) {
            set(firsts, place, true);
            for (WeightedPattern.Item item : pattern.items()) {
                set(optional, place, item.optional());
                set(repeating, place, item.repeats());
                tests.computeIfAbsent(item.test(), text -> new Places(new WordTest(text), new IntArrayList()))
                        .numbers
                        .add(place++);
            }
            set(lasts, place - 1, true);
            weights[place - 1] = pattern.weight();
        }
        tests.values().forEach(each -> each.test.addNamedWordsTo(namedWords));
    }

    /** The state before any word. It must not be changed. */
    long[] start() {
        return firsts;
    }

    /** The places that a reading fits. Readings that no pattern tells apart share one array. */
    long[] placesOf(Reading reading) {
        List<Object> alike = List.of(reading.facts(), ifNamed(reading.lemma()), ifNamed(reading.form()));
        return placesOfAlike.computeIfAbsent(alike, key -> {
            long[] bits = new long[firsts.length];
            for (Places places : tests.values()) {
                if (places.test.holdsFor(reading)) {
                    for (int i = 0; i < places.numbers.size(); i++) {
                        set(bits, places.numbers.getInt(i), true);
                    }
                }
            }
            return bits;
        });
    }

    /** The weight of the patterns that end with a word which fits these places. */
    int weight(long[] state, long[] places) {
        int sum = 0;
        for (int i = 0; i < state.length; i++) {
            for (long ended = state[i] & places[i] & lasts[i]; ended != 0; ended &= ended - 1) {
                sum += weights[i * Long.SIZE + Long.numberOfTrailingZeros(ended)];
            }
        }
        return sum;
    }

    /** The state after a word that fits these places. */
    long[] next(long[] state, long[] places) {
        long[] next = new long[state.length];
        long carry = 0;
        for (int i = 0; i < state.length; i++) {
            long filled = state[i] & places[i] & ~lasts[i];
            long open = filled << 1 | carry | (filled & repeating[i]);
            for (long skipped; ((skipped = (open & optional[i]) << 1) & ~open) != 0; ) {
                open |= skipped;
            }
            carry = (filled | (open & optional[i])) >>> (Long.SIZE - 1);
            next[i] = open | firsts[i];
        }
        return next;
    }

    private String ifNamed(String word) {
        String lower = WordTest.lower(word);
        return namedWords.contains(lower) ? lower : "";
    }

    private static void set(long[] bits, int place, boolean value) {
        bits[place / Long.SIZE] |= value ? 1L << place : 0;
    }
}

package org.analogyindex.core.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.SplittableRandom;

/** Estimates the time of the sparse search, entry by entry, from its postings and a seeded sample of its pairs. */
final class SparseCost {
    private static final double NANOSECONDS_PER_PAIR = 20;
    private static final double NANOSECONDS_PER_WORD = 0.7;
    private static final double NANOSECONDS_PER_PROBE = 3;
    private static final int SAMPLED_PAIRS = 4000;
    private static final int SAMPLED_CANDIDATES = 32;

    private final PivotPostings postings;
    private final double scans;

    SparseCost(PivotPostings postings) {
        this.postings = postings;
        double sum = 0;
        for (int token = 0; token + 1 < postings.start.length; token++) {
            for (int entry = postings.start[token]; entry < postings.start[token + 1]; entry++) {
                sum += scan(token, entry);
            }
        }
        scans = sum;
    }

    /** A lower bound that needs no postings: each pair that shares its rarest token is visited. */
    static double atLeast(TokenBags bags) {
        long pairs = 0;
        for (int bag = 1, earlier = 0; bag < bags.count(); bag++) {
            earlier = bags.tokens[bag][0] == bags.tokens[bag - 1][0] ? earlier + 1 : 0;
            pairs += earlier;
        }
        return NANOSECONDS_PER_PAIR * (double) pairs;
    }

    /** Cuts the entries into about that many ranges of equal cost. Returns their bounds. */
    int[] cut(int parts) {
        IntArrayList bounds = new IntArrayList();
        bounds.add(0);
        walk(scans / parts, (token, entry) -> {
            if (bounds.getInt(bounds.size() - 1) <= entry) {
                bounds.add(entry + 1);
            }
        });
        bounds.add(postings.bag.length);
        return bounds.toIntArray();
    }

    /** The scans, and the signature probes for the candidates that the sketches let through. */
    double nanoseconds() {
        SplittableRandom random = new SplittableRandom(1);
        double[] probes = {0};
        double step = scans / SAMPLED_PAIRS;
        walk(step, (token, entry) -> probes[0] += step / scan(token, entry) * probes(token, entry, random));
        return scans + NANOSECONDS_PER_PROBE * probes[0];
    }

    private interface EntryVisitor {
        void visit(int token, int entry);
    }

    /** Visits the entry at each multiple of {@code step} in the running cost. */
    private void walk(double step, EntryVisitor visitor) {
        double sum = 0;
        for (int token = 0; step > 0 && token + 1 < postings.start.length; token++) {
            for (int entry = postings.start[token]; entry < postings.start[token + 1]; entry++) {
                for (sum += scan(token, entry); sum >= step; sum -= step) {
                    visitor.visit(token, entry);
                }
            }
        }
    }

    private double scan(int token, int entry) {
        int mates = postings.matesTo[entry] - postings.matesFrom[entry];
        return mates * (NANOSECONDS_PER_PAIR + NANOSECONDS_PER_WORD / 64 * (postings.start[token + 1] - entry));
    }

    private double probes(int token, int entry, SplittableRandom random) {
        int later = postings.start[token + 1] - entry - 1;
        int mates = postings.matesTo[entry] - postings.matesFrom[entry];
        int passed = 0;
        for (int i = 0; later > 0 && i < SAMPLED_CANDIDATES; i++) {
            int a = postings.bag[entry] * PivotPostings.SKETCH_WORDS;
            int b = (postings.matesFrom[entry] + random.nextInt(mates)) * PivotPostings.SKETCH_WORDS;
            int c = postings.bag[entry + 1 + random.nextInt(later)] * PivotPostings.SKETCH_WORDS;
            long missing = 0;
            for (int w = 0; w < PivotPostings.SKETCH_WORDS; w++) {
                missing |= postings.sketches[a + w] & ~postings.sketches[b + w] & ~postings.sketches[c + w];
            }
            passed += missing == 0 ? 1 : 0;
        }
        return (double) mates * later * passed / SAMPLED_CANDIDATES;
    }
}

package org.analogyindex.core.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Estimates the time of the sparse search, from its postings and the cover searches of an even sample of its entries. */
final class SparseCost {
    private static final double NANOSECONDS_PER_PAIR = 4;
    private static final double NANOSECONDS_PER_LATER_PAIR = 1.5;
    private static final double NANOSECONDS_PER_ENTRY = 600;
    private static final double NANOSECONDS_PER_STEP = 2;
    private static final double NANOSECONDS_PER_PROBE = 3;
    /** A guess at the checks of analogies, which only serves to share the classes of a common pivot among parts. */
    private static final double NANOSECONDS_PER_LATER_ENTRY = 0.25;

    /** With its share of the cover searches and probes. */
    private static final double TYPICAL_NANOSECONDS_PER_PAIR = 20;

    private static final int SAMPLED_ENTRIES = 2000;

    private final TokenBags bags;
    private final PivotPostings postings;
    private final SketchColumns columns;
    private final double weight;

    SparseCost(TokenBags bags, PivotPostings postings, SketchColumns columns) {
        this.bags = bags;
        this.postings = postings;
        this.columns = columns;
        double sum = 0;
        for (int token = 0; token < bags.types; token++) {
            for (int entry = postings.start[token]; entry < postings.start[token + 1]; entry++) {
                sum += weight(token, entry);
            }
        }
        weight = sum;
    }

    /** A low guess that needs no postings: each pair that shares its rarest token is visited. */
    static double atLeast(TokenBags bags) {
        long pairs = 0;
        for (int bag = 1, earlier = 0; bag < bags.count(); bag++) {
            earlier = bags.tokens[bag][0] == bags.tokens[bag - 1][0] ? earlier + 1 : 0;
            pairs += earlier;
        }
        return TYPICAL_NANOSECONDS_PER_PAIR * (double) pairs;
    }

    /** Cuts the entries into about that many ranges of equal weight. Returns their bounds. */
    int[] cut(int parts) {
        IntArrayList bounds = new IntArrayList();
        bounds.add(0);
        walk(weight / parts, (token, entry) -> {
            if (bounds.getInt(bounds.size() - 1) <= entry) {
                bounds.add(entry + 1);
            }
        });
        bounds.add(postings.bag.length);
        return bounds.toIntArray();
    }

    /** The joins, the cover searches, and the signature probes for the candidates that those let through. */
    double nanoseconds() {
        long[] probes = {0};
        CoverSearch cover = new CoverSearch(
                columns, (bs, bFrom, cs, cFrom) -> probes[0] += (long) bs.count(bFrom) * cs.count(cFrom));
        double[] sum = {joins()};
        double step = weight / Math.min(SAMPLED_ENTRIES, postings.bag.length / 8 + 1);
        walk(step, (token, entry) -> {
            int a = postings.bag[entry];
            long before = cover.steps();
            probes[0] = 0;
            cover.bs.addRange(postings.matesFrom[entry], postings.matesTo[entry]);
            cover.run(bags.tokens[a], token, Math.max(a + 1, postings.groups[token]), postings.groups[token + 1]);
            double cost = NANOSECONDS_PER_STEP * (double) (cover.steps() - before)
                    + NANOSECONDS_PER_PROBE * (double) probes[0];
            sum[0] += cost * step / weight(token, entry);
        });
        return sum[0];
    }

    private double joins() {
        double sum = NANOSECONDS_PER_ENTRY * postings.bag.length;
        for (int token = 0; token < bags.types; token++) {
            double pairs = 0;
            for (int entry = postings.start[token]; entry < postings.start[token + 1]; entry++) {
                pairs += postings.mates(entry);
            }
            sum += pairs * (NANOSECONDS_PER_PAIR + NANOSECONDS_PER_LATER_PAIR * pairs / PivotScan.MOST_ROWS / 2);
        }
        return sum;
    }

    private interface EntryVisitor {
        void visit(int token, int entry);
    }

    /** Visits the entry at each multiple of {@code step} in the running weight. */
    private void walk(double step, EntryVisitor visitor) {
        double sum = 0;
        for (int token = 0; step > 0 && token < bags.types; token++) {
            for (int entry = postings.start[token]; entry < postings.start[token + 1]; entry++) {
                for (sum += weight(token, entry); sum >= step; sum -= step) {
                    visitor.visit(token, entry);
                }
            }
        }
    }

    /** A rough cost of an entry that takes no search to know. */
    private double weight(int token, int entry) {
        return NANOSECONDS_PER_ENTRY
                + NANOSECONDS_PER_PAIR * postings.mates(entry)
                + NANOSECONDS_PER_LATER_ENTRY * (postings.start[token + 1] - entry);
    }
}

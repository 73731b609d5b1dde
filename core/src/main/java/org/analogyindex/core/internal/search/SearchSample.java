package org.analogyindex.core.internal.search;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.formal.Distance;
import org.analogyindex.core.internal.formal.ListedForm;
import org.analogyindex.core.internal.formal.PairDistances;
import org.jspecify.annotations.Nullable;

/**
 * Estimates a search from a seeded sample of its rows, the pairs A:B that share their rarest token. Not thread-safe.
 *
 * <p>Each row that is drawn has its ratio class found and some of its members checked. What turns up is weighted by one over
 * the chance of drawing it. Short sides are shared between analogies, so an analogy whose short side is in m analogies
 * counts for 2/m of them.
 */
public final class SearchSample {
    /** How many members of a ratio class are checked for one row. */
    private static final int CHECKED_MEMBERS = 48;
    /** A sample stops early if its rows try more bags than this, on average. */
    private static final int BAGS_PER_ROW = 8000;

    /** Finding a member and measuring it, which a ratio class does again for each part that it lies in. */
    private static final double NANOSECONDS_PER_MEMBER = 300;

    private static final int MOST_VISITS = 4;
    private static final double NANOSECONDS_PER_SURE_CHECK = 1.5;
    private static final double NANOSECONDS_PER_CHECK = 10;
    private static final double NANOSECONDS_PER_TOKEN = 1;
    private static final double BATCH_GAIN = 5;
    private static final double NANOSECONDS_PER_LONG_ROW = 30;
    private static final double NANOSECONDS_PER_SHORT_SIDE = 250;

    private final TokenBags bags;
    private final RatioClassFinder finder;
    private final Distance distance;
    private final SplittableRandom random = new SplittableRandom(1);
    /** For each position, the number of rows that earlier positions begin. */
    private final long[] rowsBefore;

    private int drawn;
    private double nanoseconds;
    private double analogies;
    private double shortSides;
    private double heaviest;
    private List<Integer> example = List.of();

    /** Two pairs of positions with one count difference, which stand for {@code weight} such. */
    private record Quadruple(int a, int b, int c, int d, double weight) {}

    private interface MemberVisitor {
        /** Takes two pairs with equal distances within, and d(A,C) if they are an analogy, or else -1. */
        void visit(Quadruple pairs, int within, int across);
    }

    /** An empty sample. It does not depend on the method, so it can be drawn while the search is planned. */
    public SearchSample(TokenBags bags) {
        this.bags = bags;
        finder = new RatioClassFinder(bags);
        distance = new Distance(bags.types);
        rowsBefore = new long[bags.ids.length + 1];
        for (int bag = bags.count() - 1, end = bags.ids.length; bag >= 0; bag--) {
            if (bag + 1 < bags.count() && bags.tokens[bag][0] != bags.tokens[bag + 1][0]) {
                end = bags.start[bag + 1];
            }
            for (int a = bags.start[bag]; a < bags.start[bag + 1]; a++) {
                rowsBefore[a + 1] = (long) end - a - 1;
            }
        }
        for (int a = 0; a < bags.ids.length; a++) {
            rowsBefore[a + 1] += rowsBefore[a];
        }
    }

    /** Draws up to that many more rows. */
    public SearchSample draw(int rows) {
        long budget = finder.tried() + (long) rows * BAGS_PER_ROW;
        for (int i = 0; i < rows && finder.tried() < budget && rowsBefore[bags.ids.length] > 0; i++) {
            drawRow();
        }
        return this;
    }

    /** The estimate, from all rows so far, for a search of the same bags. */
    public SearchEstimate estimate(Search search) {
        double scale = 1.0 / Math.max(1, drawn);
        double sides = Math.min(shortSides * scale, Math.pow(bags.ids.length, 2) / 2);
        return new SearchEstimate(
                search.coreSeconds() + (nanoseconds * scale + NANOSECONDS_PER_SHORT_SIDE * sides) / 1e9,
                analogies * scale,
                sides,
                example);
    }

    // Every other draw gives each sentence the same chance, not each row, so that a template with few rows is met too.
    private void drawRow() {
        int sentences = bags.ids.length;
        long allRows = rowsBefore[sentences];
        int a = drawn++ % 2 == 0 ? random.nextInt(sentences) : ownerOf(random.nextLong(allRows));
        int rows = (int) (rowsBefore[a + 1] - rowsBefore[a]);
        if (rows > 0) {
            count(a, a + 1 + random.nextInt(rows), 2 / (1.0 / allRows + 1.0 / sentences / rows));
        }
    }

    private void count(int a, int b, double weight) {
        RowTally row = new RowTally(a, b);
        visitMembers(a, b, row);
        // The plan already counts the checks of reorderings.
        double cost = bagOf(a) == bagOf(b) ? 0 : row.nanoseconds();
        nanoseconds += weight * cost;
        Quadruple chosen = row.chosen;
        if (chosen != null) {
            double sides = 2 * row.found / analogiesOfShortSide(chosen);
            analogies += weight * row.found;
            shortSides += weight * sides;
            double work = weight * (row.nanoseconds() + NANOSECONDS_PER_SHORT_SIDE * sides);
            if (work > heaviest) {
                heaviest = work;
                example = IntStream.of(a, b, chosen.c, chosen.d)
                        .mapToObj(at -> bags.ids[at])
                        .toList();
            }
        }
    }

    /** What the search would do for one row, and one of its analogies, chosen by weight. */
    private final class RowTally implements MemberVisitor {
        private final long sketch;
        private final int length;
        private double later;
        private double unsure;
        private double longRows;
        double found;

        @Nullable
        Quadruple chosen;

        RowTally(int a, int b) {
            length = bags.sentences[a].length;
            sketch = AnalogyCounter.sketch(bags.sentences[a], bags.sentences[b]);
        }

        @Override
        public void visit(Quadruple pairs, int within, int across) {
            if (pairs.c < pairs.b || pairs.d < pairs.a) {
                return;
            }
            long other = AnalogyCounter.sketch(bags.sentences[pairs.c], bags.sentences[pairs.d]);
            later += pairs.weight;
            unsure += AnalogyCounter.isSure(sketch, other, within) ? 0 : pairs.weight;
            if (across >= 0) {
                longRows += across < within ? pairs.weight : 0;
                found += pairs.weight;
                chosen = random.nextDouble() * found < pairs.weight ? pairs : chosen;
            }
        }

        double nanoseconds() {
            boolean batched = later > 2 * PairDistances.WORTH_BATCHING && length <= Integer.SIZE;
            double perCheck = NANOSECONDS_PER_CHECK + NANOSECONDS_PER_TOKEN * 2 * length * (1 + length / Long.SIZE);
            return NANOSECONDS_PER_SURE_CHECK * later
                    + (batched ? perCheck / BATCH_GAIN : perCheck) * unsure
                    + NANOSECONDS_PER_LONG_ROW * longRows
                    + NANOSECONDS_PER_MEMBER * Math.min(later, MOST_VISITS);
        }
    }

    /** About how many analogies have, as their short side, one of the two short sides of this one. */
    private double analogiesOfShortSide(Quadruple analogy) {
        boolean rowIsShort = between(analogy.a, analogy.b) <= between(analogy.a, analogy.c);
        int opposite = rowIsShort ? analogy.c : analogy.b;
        boolean ofA = random.nextBoolean();
        int x = ofA ? analogy.a : Math.min(opposite, analogy.d);
        int y = ofA ? (rowIsShort ? analogy.b : analogy.c) : Math.max(opposite, analogy.d);
        // The analogies among the members that are checked, and what one check stands for.
        double[] count = {0, 1};
        visitMembers(x, y, (pairs, within, across) -> {
            count[1] = Math.max(count[1], pairs.weight);
            if (across >= 0 && ListedForm.inIndex(within, across, x, y, pairs.c, pairs.d, position -> position)) {
                count[0] += pairs.weight;
            }
        });
        return count[0] > 0 ? count[0] : Math.max(1, count[1] / 2);
    }

    /** Visits the other pairs of A:B's ratio class that have its distance: all of a small one, or a sample. */
    private void visitMembers(int a, int b, MemberVisitor visitor) {
        PairBuffer members = finder.members(bagOf(a), bagOf(b));
        int within = between(a, b);
        int checks = Math.min(members.size, CHECKED_MEMBERS);
        double step = (double) members.size / checks;
        double offset = random.nextDouble();
        for (int i = 0; i < checks; i++) {
            long member = members.pairs[(int) ((i + offset) * step)];
            int first = IntPair.first(member);
            int second = IntPair.second(member);
            int c = bags.start[first] + random.nextInt(bags.size(first));
            int d = bags.start[second] + random.nextInt(bags.size(second));
            if (c != a && (c != b || d != a) && between(c, d) == within) {
                int across = between(a, c);
                Quadruple pairs = new Quadruple(a, b, c, d, step * bags.size(first) * bags.size(second));
                visitor.visit(pairs, within, across == between(b, d) ? across : -1);
            }
        }
    }

    private int between(int x, int y) {
        return distance.from(bags.sentences[x]).to(bags.sentences[y]);
    }

    private int bagOf(int position) {
        int found = Arrays.binarySearch(bags.start, position);
        return found >= 0 ? found : -found - 2;
    }

    /** The position that begins the row of that number. */
    private int ownerOf(long row) {
        int low = 0;
        for (int high = bags.ids.length; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (rowsBefore[middle] <= row) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }
}

package org.analogyindex.core.internal.search;

import java.util.function.IntConsumer;
import org.analogyindex.core.BadInputException;

/** Finds the analogies in which a ratio is the zero vector. All ordered pairs of anagrams are one count difference. */
final class ReorderingSearch implements SearchParts {
    private static final long MOST_PAIRS = 100_000_000;
    /** Half of the pairs are rows, a row meets half of the others, and few of those have its distance. */
    private static final double NANOSECONDS_PER_SQUARED_PAIR = 1.5;

    private static final double NANOSECONDS_PER_PART = 5e7;

    private final TokenBags bags;
    private final long pairs;
    private final int parts;

    ReorderingSearch(TokenBags bags, int grain) {
        this.bags = bags;
        long count = 0;
        for (int bag = 0; bag < bags.count(); bag++) {
            long size = bags.size(bag);
            count += size * (size - 1);
        }
        if (count > MOST_PAIRS) {
            throw new BadInputException("the corpus has " + count + " pairs of sentences that are reorderings of each"
                    + " other, and the limit is " + MOST_PAIRS + ": mask less, or index fewer sentences");
        }
        pairs = count;
        parts = (int) Math.min(grain, Math.ceil(nanoseconds() / NANOSECONDS_PER_PART));
    }

    @Override
    public int count() {
        return parts;
    }

    @Override
    public double nanoseconds() {
        return NANOSECONDS_PER_SQUARED_PAIR * (double) pairs * (double) pairs;
    }

    @Override
    public IntConsumer worker(AnalogyCounter counter) {
        return part -> {
            int rows = 0;
            for (int bag = 0; bag < bags.count(); bag++) {
                for (int a = bags.start[bag]; a < bags.start[bag + 1]; a++) {
                    for (int b = bags.start[bag]; b < bags.start[bag + 1]; b++) {
                        if (a != b) {
                            counter.add(bag, a, bag, b, a < b && rows++ % parts == part);
                        }
                    }
                }
            }
            counter.count();
        };
    }
}

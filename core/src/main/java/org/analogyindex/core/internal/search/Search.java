package org.analogyindex.core.internal.search;

import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.jspecify.annotations.Nullable;

/**
 * The planned search of one corpus. Immutable and thread-safe. The same corpus and the same {@code grain} give the same
 * parts on every machine.
 */
public final class Search {
    /** The two exact methods. They find the same analogies. */
    public enum Method {
        /** Visits every pair of sentences: best for characters and small vocabularies. */
        DENSE,
        /** Visits the pairs that share their rarest token: best for words and sub-words. */
        SPARSE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final TokenBags bags;
    private final SearchParts reorderings;
    private final SearchParts others;

    private Search(TokenBags bags, SearchParts reorderings, SearchParts others) {
        this.bags = bags;
        this.reorderings = reorderings;
        this.others = others;
    }

    /**
     * Prepares a search.
     *
     * @param method the method to use, or null for the one with the lower estimated cost
     * @param grain about how many parts to cut the work into
     */
    public static Search plan(TokenBags bags, @Nullable Method method, int grain) {
        return new Search(bags, new ReorderingSearch(bags, grain), choose(bags, method, grain));
    }

    private static SearchParts choose(TokenBags bags, @Nullable Method method, int grain) {
        if (method != null) {
            return method == Method.DENSE ? new DenseSearch(bags, grain) : new SparseSearch(bags, grain);
        }
        // Laying a search out takes time too, so start with the likelier one, and stop if the other cannot beat it.
        double denseAtLeast = DenseSearch.atLeast(bags);
        double sparseAtLeast = SparseCost.atLeast(bags);
        boolean denseFirst = denseAtLeast < sparseAtLeast;
        SearchParts first = choose(bags, denseFirst ? Method.DENSE : Method.SPARSE, grain);
        if (first.nanoseconds() <= Math.max(denseAtLeast, sparseAtLeast)) {
            return first;
        }
        SearchParts second = choose(bags, denseFirst ? Method.SPARSE : Method.DENSE, grain);
        return second.nanoseconds() < first.nanoseconds() ? second : first;
    }

    public Method method() {
        return others instanceof DenseSearch ? Method.DENSE : Method.SPARSE;
    }

    /** The expected time on one core, leaving out the checks of analogies that turn up. */
    public double coreSeconds() {
        return (reorderings.nanoseconds() + others.nanoseconds()) / 1e9;
    }

    /**
     * Each sentence's place in the order of the search, in which sentences with rarer tokens come first. It decides which
     * side of a tie is the short side: see {@link org.analogyindex.core.internal.formal.ListedForm}.
     */
    public int[] ranks() {
        int[] ranks = new int[bags.ids.length];
        for (int position = 0; position < ranks.length; position++) {
            ranks[bags.ids[position]] = position;
        }
        return ranks;
    }

    /** The sentences in the order of the search. The array must not be changed. */
    public int[] ids() {
        return bags.ids;
    }

    /** Their tokens, in the same order. The arrays must not be changed. */
    public int[][] sentences() {
        return bags.sentences;
    }

    /** The number of parts. */
    public int parts() {
        return reorderings.count() + others.count();
    }

    /** Empty results, for workers to add to. */
    public SearchResults noResults() {
        return new SearchResults(bags.ids);
    }

    /** A worker for one thread. It runs any part by its number, and adds what it finds to {@code results}. */
    public IntConsumer worker(SearchResults results) {
        AnalogyCounter counter = new AnalogyCounter(bags, results);
        IntConsumer first = reorderings.worker(counter);
        IntConsumer second = others.worker(counter);
        return part -> {
            if (part < reorderings.count()) {
                first.accept(part);
            } else {
                second.accept(part - reorderings.count());
            }
            counter.flush();
        };
    }

    /**
     * Runs every part on this machine. Neighbouring parts cost about the same, so they are run in a scattered order: the
     * parts that are done are then a fair sample of the rest, and the time left can be judged from them.
     */
    public SearchResults run(int threads, Progress progress) {
        SearchResults results = noResults();
        int[] order = IntStream.range(0, Integer.highestOneBit(parts()) * 2)
                .map(i -> Integer.reverse(i) >>> Integer.numberOfLeadingZeros(parts()))
                .filter(part -> part < parts())
                .toArray();
        progress.stage("Searching", order.length);
        Parallel.run(threads, order.length, () -> {
            IntConsumer worker = worker(results);
            return turn -> {
                worker.accept(order[turn]);
                progress.advance(1);
            };
        });
        return results;
    }
}

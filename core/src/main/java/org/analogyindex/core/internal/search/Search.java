package org.analogyindex.core.internal.search;

import java.util.Locale;
import java.util.function.IntConsumer;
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

    private final int sentences;
    private final SearchParts reorderings;
    private final SearchParts others;

    private Search(int sentences, SearchParts reorderings, SearchParts others) {
        this.sentences = sentences;
        this.reorderings = reorderings;
        this.others = others;
    }

    /**
     * Prepares a search.
     *
     * @param sentences distinct, non-empty sequences of token ids, which must not change afterwards
     * @param weights the signature weight of each token id
     * @param method the method to use, or null for the one with the lower estimated cost
     * @param grain about how many parts to cut the work into
     * @param threads how many threads may prepare it
     */
    public static Search plan(int[][] sentences, long[] weights, @Nullable Method method, int grain, int threads) {
        TokenBags bags = new TokenBags(sentences, weights, threads);
        return new Search(sentences.length, new ReorderingSearch(bags, grain), choose(bags, method, grain));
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

    /** The number of parts. */
    public int parts() {
        return reorderings.count() + others.count();
    }

    /** A worker for one thread. It runs any part by its number, and adds what it finds to {@code findings}. */
    public IntConsumer worker(SearchResults findings) {
        IntConsumer first = reorderings.worker(findings);
        IntConsumer second = others.worker(findings);
        return part -> {
            if (part < reorderings.count()) {
                first.accept(part);
            } else {
                second.accept(part - reorderings.count());
            }
        };
    }

    /** Runs every part on this machine. */
    public SearchResults run(int threads, Progress progress) {
        SearchResults findings = new SearchResults(sentences);
        progress.stage("Searching", parts());
        Parallel.run(threads, parts(), () -> worker(findings).andThen(part -> progress.advance(1)));
        return findings;
    }
}

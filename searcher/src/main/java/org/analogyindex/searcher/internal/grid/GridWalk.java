package org.analogyindex.searcher.internal.grid;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.Queue;
import java.util.stream.Stream;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.query.LazyStreams;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.QueryContextPool;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.jspecify.annotations.Nullable;

/**
 * Lists grids. Each grows from a cluster that has a sentence that no earlier grid holds, so in the end every sentence
 * that is in an analogy is in a grid.
 *
 * <p>A grid depends on nothing but its seed, so several are grown at once, and one is dropped if those before it come to
 * hold its seed. No thread outlives a call. Not thread-safe.
 */
public final class GridWalk implements Iterator<Grid>, AutoCloseable {
    /** The most grids that are grown before the first of them is given. */
    private static final int LARGEST_BATCH = 32;

    private final QueryContextPool contexts;
    private final GridQuery query;
    private final long wanted;
    private final int focus;

    // During a batch, this object's lock guards all of these.
    private final GridSeeds seeds;
    private final BitSet held = new BitSet();
    private final Queue<Attempt> attempts = new ArrayDeque<>();
    private final Queue<Grid> ready = new ArrayDeque<>();
    private boolean seedsEnded;
    private long sentencesLeft;
    private long number;

    /** A seed whose grid is being grown, or waits for its turn. */
    private static final class Attempt {
        final GridSeeds.Seed source;
        int[] seed = {};
        int[] sentences = {};
        boolean finished;

        @Nullable
        Grid grid;

        Attempt(GridSeeds.Seed source) {
            this.source = source;
        }
    }

    /**
     * Starts a listing.
     *
     * @param wanted how many grids the caller expects to take, so that no more are grown ahead; it may take more
     */
    public GridWalk(IndexStore store, QueryContextPool contexts, GridQuery query, long wanted) {
        this.contexts = contexts;
        this.query = query;
        this.wanted = wanted;
        seeds = new GridSeeds(store, query.focus());
        focus = seeds.focus();
        sentencesLeft = store.manifest().statistics().analogies().sentencesInAnalogy();
    }

    /** The grids that are left. Closing the stream closes this walk. */
    public Stream<Grid> stream() {
        return LazyStreams.until(() -> hasNext() ? next() : null).onClose(this::close);
    }

    /** Without a focus this grows nothing, since there is another grid while a sentence is in none. */
    @Override
    public boolean hasNext() {
        return (query.focus() == null && sentencesLeft > 0) || growUntilReady();
    }

    @Override
    public Grid next() {
        growUntilReady();
        return ready.remove();
    }

    @Override
    public void close() {
        seeds.close();
    }

    private boolean growUntilReady() {
        while (ready.isEmpty() && !seedsEnded) {
            // The first of a long listing should not wait for a large batch.
            long batch = wanted > number && wanted <= number + LARGEST_BATCH ? wanted - number : number + 2;
            Parallel.run(Parallel.allCores(), (int) Math.min(LARGEST_BATCH, batch), () -> unused -> {
                Attempt attempt = nextAttempt();
                if (attempt != null) {
                    finish(contexts.with(context -> grow(attempt, context)));
                }
            });
        }
        return !ready.isEmpty();
    }

    private synchronized @Nullable Attempt nextAttempt() {
        // Once the grids hold every sentence that is in an analogy, the clusters that are left need not be read.
        GridSeeds.Seed seed = sentencesLeft > 0 ? seeds.next(this::isNew) : null;
        if (seed == null) {
            seedsEnded = true;
            return null;
        }
        Attempt attempt = new Attempt(seed);
        attempts.add(attempt);
        return attempt;
    }

    private Attempt grow(Attempt attempt, QueryContext context) {
        attempt.seed = attempt.source.apply(context);
        if (isNew(attempt.seed)) {
            SignatureTable table = contexts.signatures();
            GrowingGrid growing = new GrowingGrid(context, table, attempt.seed);
            boolean complete = new GridGrower(context, table, growing, query).run();
            attempt.sentences = growing.cells().stream()
                    .mapToInt(GrowingGrid.Cell::sentence)
                    .toArray();
            attempt.grid = new GridText(context, query, focus).of(growing, complete);
        }
        return attempt;
    }

    /** Keeps or drops each finished attempt whose turn has come. */
    private synchronized void finish(Attempt attempt) {
        attempt.finished = true;
        while (!attempts.isEmpty() && attempts.element().finished) {
            Attempt first = attempts.remove();
            Grid grid = first.grid;
            if (grid != null && isNew(first.seed)) {
                for (int sentence : first.sentences) {
                    sentencesLeft -= held.get(sentence) ? 0 : 1;
                    held.set(sentence);
                }
                ready.add(new Grid(
                        ++number,
                        grid.rows(),
                        grid.columns(),
                        grid.filled(),
                        grid.saturation(),
                        grid.complete(),
                        grid.cells()));
            }
        }
    }

    private synchronized boolean isNew(int[] seed) {
        return Arrays.stream(seed).anyMatch(sentence -> !held.get(sentence));
    }
}

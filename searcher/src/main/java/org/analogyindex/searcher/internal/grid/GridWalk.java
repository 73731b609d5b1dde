package org.analogyindex.searcher.internal.grid;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.internal.query.LazyStreams;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.analogyindex.searcher.internal.query.QueryContextPool;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.jspecify.annotations.Nullable;

/**
 * Lists grids. Each grows from a cluster that has a sentence that no earlier grid holds, so in the end every sentence
 * that is in an analogy is in a grid. The first cluster of each class, the largest class first, has its turn before the
 * others, which overlap it.
 *
 * <p>A grid depends on nothing but its seed, so several are grown at once, and one is dropped if those before it come to
 * hold its seed. No thread outlives a call. Not thread-safe.
 */
public final class GridWalk implements Iterator<Grid>, AutoCloseable {
    /** The most grids that are grown before the first of them is given. */
    private static final int LARGEST_BATCH = 32;

    private final IndexStore store;
    private final QueryContextPool contexts;
    private final GridQuery query;
    private final long wanted;
    private final ClusterQuery seedQuery;
    private final int focus;
    private final SignatureTable table;

    // During a batch, this object's lock guards all of these.
    private final BitSet held = new BitSet();
    private final Queue<Attempt> attempts = new ArrayDeque<>();
    private final Queue<Grid> ready = new ArrayDeque<>();
    private ClusterCursor seeds;
    private boolean firstPass = true;
    private @Nullable Attempt notStarted;
    private long sentencesLeft;
    private long number;

    /** A seed, as the two sentences of each pair, and in time the grid that grew from it. */
    private static final class Attempt {
        final int[] seed;
        int[] sentences = {};

        @Nullable
        Grid grid;

        Attempt(int[] seed) {
            this.seed = seed;
        }
    }

    /**
     * Starts a listing. The signatures load while its first seed is found.
     *
     * @param wanted how many grids the caller expects to take, so that no more are grown ahead; it may take more
     */
    public GridWalk(IndexStore store, QueryContextPool contexts, GridQuery query, long wanted) {
        this.store = store;
        this.contexts = contexts;
        this.query = query;
        this.wanted = wanted;
        seedQuery = ClusterQuery.SHORT_SIDES.withFocus(query.focus());
        seeds = new ClusterCursor(store, seedQuery.withPerClass(1), Progress.NONE);
        focus = seeds.focus();
        sentencesLeft = store.manifest().statistics().analogies().sentencesInAnalogy();
        Supplier<SignatureTable> loading = Parallel.aside(Parallel.allCores(), contexts::signatures);
        try {
            notStarted = nextAttempt();
        } finally {
            table = loading.get();
        }
    }

    /** The grids that are left. Closing the stream closes this walk. */
    public Stream<Grid> stream() {
        return LazyStreams.until(() -> hasNext() ? next() : null).onClose(this::close);
    }

    /** This grows nothing: between batches, a new seed is sure to give the next grid. */
    @Override
    public boolean hasNext() {
        if (ready.isEmpty() && notStarted == null) {
            notStarted = nextAttempt();
        }
        return !ready.isEmpty() || notStarted != null;
    }

    @Override
    public Grid next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        } else if (ready.isEmpty()) {
            // The first of a long listing should not wait for a large batch.
            long batch = wanted > number && wanted <= number + LARGEST_BATCH ? wanted - number : number + 2;
            Parallel.run(Parallel.allCores(), (int) Math.min(LARGEST_BATCH, batch), () -> unused -> growOne());
        }
        return ready.remove();
    }

    @Override
    public void close() {
        seeds.close();
    }

    private void growOne() {
        Attempt attempt = nextAttempt();
        if (attempt != null) {
            contexts.with(context -> grow(attempt, context));
        }
    }

    private Grid grow(Attempt attempt, QueryContext context) {
        GrowingGrid growing = new GrowingGrid(context, table, attempt.seed);
        boolean complete = new GridGrower(context, table, growing, query).run();
        int[] sentences =
                growing.cells().stream().mapToInt(GrowingGrid.Cell::sentence).toArray();
        Grid grid = new GridText(context, query, focus).of(growing, complete);
        finish(attempt, sentences, grid);
        return grid;
    }

    private synchronized @Nullable Attempt nextAttempt() {
        Attempt waiting = notStarted;
        notStarted = null;
        if (waiting != null) {
            return waiting;
        }
        // Once the grids hold every sentence that is in an analogy, the clusters that are left need not be read.
        while (sentencesLeft > 0) {
            if (seeds.next()) {
                int[] seed = new int[2 * seeds.size()];
                Arrays.setAll(seed, i -> i % 2 == 0 ? seeds.first(i / 2) : seeds.second(i / 2));
                if (isNew(seed)) {
                    Attempt attempt = new Attempt(seed);
                    attempts.add(attempt);
                    return attempt;
                }
            } else if (firstPass) {
                firstPass = false;
                seeds = new ClusterCursor(store, seedQuery, Progress.NONE);
            } else {
                break;
            }
        }
        return null;
    }

    /** Notes what grew, and then keeps or drops each attempt whose turn has come. */
    private synchronized void finish(Attempt attempt, int[] sentences, Grid grown) {
        attempt.sentences = sentences;
        attempt.grid = grown;
        for (Attempt first = attempts.peek(); first != null && first.grid != null; first = attempts.peek()) {
            Grid grid = first.grid;
            attempts.remove();
            if (isNew(first.seed)) {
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

    private boolean isNew(int[] seed) {
        return Arrays.stream(seed).anyMatch(sentence -> !held.get(sentence));
    }
}

package org.analogyindex.searcher.internal.grid;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.internal.OrderedParts;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.search.SignatureTable;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.ids.IdIndex;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.result.Grid;
import org.jspecify.annotations.Nullable;

/**
 * Lists grids. Each grows from a cluster that has a sentence that no earlier grid holds, so in the end every sentence
 * that is in an analogy is in a grid. A varied listing asks more: most of the seed, and then most of the grid, must be new.
 *
 * <p>A grid depends on nothing but its seed, so several are grown at once, and one is dropped if those before it come to
 * hold its seed. No thread outlives a call. Not thread-safe.
 */
final class GridWalk implements GridListing {
    /** The most grids that are grown before the first of them is given. */
    private static final int LARGEST_BATCH = 32;

    private final IdIndex index;
    private final GridQuery query;
    private final long wanted;
    private final int focus;
    private final @Nullable Proposer proposer;
    private final GridSeeds seeds;
    private final Queue<Grid> ready = new ArrayDeque<>();
    private long seedsOfBatch;
    private boolean seedsEnded;
    private long number;

    // This object's lock guards these two.
    private final BitSet held = new BitSet();
    private long sentencesLeft;

    /** A grid that waits for its turn, with the sentences of its seed, and all of its own. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Grown(int[] seed, int[] sentences, Grid grid) {}

    /**
     * Starts a listing.
     *
     * @param wanted how many grids the caller expects to take, so that no more are grown ahead; it may take more
     * @param proposer null unless empty cells are to be filled
     */
    GridWalk(IdIndex index, GridQuery query, long wanted, @Nullable Proposer proposer) {
        this.proposer = proposer;
        this.index = index;
        this.query = query;
        this.wanted = wanted;
        seeds = new GridSeeds(index, query.focus());
        focus = seeds.focus();
        sentencesLeft = index.statistics().analogies().sentencesInAnalogy();
    }

    /** In a whole listing this grows nothing, since there is another grid while a sentence is in none. */
    @Override
    public boolean hasNext() {
        return (query.focus() == null && !query.varied() && sentencesLeft > 0) || growUntilReady();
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
            seedsOfBatch = Math.min(LARGEST_BATCH, batch);
            new OrderedParts<GridSeeds.Seed, Grown>(
                            this::nextSeed,
                            () -> seed -> index.with(context -> grow(seed.apply(context), context)),
                            grown -> Integer.BYTES * grown.sentences().length)
                    .forEach((int) Math.min(seedsOfBatch, Parallel.allCores()), this::keepIfNew);
        }
        return !ready.isEmpty();
    }

    private synchronized GridSeeds.@Nullable Seed nextSeed() {
        if (seedsOfBatch-- <= 0) {
            return null;
        }
        // Once the grids hold every sentence that is in an analogy, the clusters that are left need not be read.
        GridSeeds.Seed seed = sentencesLeft > 0 ? seeds.next(this::isNew) : null;
        seedsEnded = seed == null;
        return seed;
    }

    private Stream<Grown> grow(int[] seed, IdReader context) {
        if (!isNew(seed)) {
            return Stream.empty();
        }
        SignatureTable table = index.signatureTable();
        GrowingGrid growing = new GrowingGrid(context, table, seed);
        boolean complete = new GridGrower(context, table, growing, query).run();
        int[] sentences =
                growing.cells().stream().mapToInt(GrowingGrid.Cell::sentence).toArray();
        return Stream.of(
                new Grown(seed, sentences, new GridText(context, query, focus, proposer).of(growing, complete)));
    }

    private synchronized void keepIfNew(Grown grown) {
        if (isNew(grown.seed())) {
            boolean repeats = !isNew(grown.sentences());
            for (int sentence : grown.sentences()) {
                sentencesLeft -= held.get(sentence) ? 0 : 1;
                held.set(sentence);
            }
            if (repeats) {
                return;
            }
            Grid grid = grown.grid();
            ready.add(new Grid(
                    ++number,
                    grid.rows(),
                    grid.columns(),
                    grid.filled(),
                    grid.saturation(),
                    grid.complete(),
                    grid.cells(),
                    grid.headings(),
                    grid.lemmas()));
        }
    }

    private synchronized boolean isNew(int[] sentences) {
        IntStream fresh = Arrays.stream(sentences).filter(sentence -> !held.get(sentence));
        return query.varied()
                ? 2 * fresh.count() > sentences.length
                : fresh.findAny().isPresent();
    }
}

package org.analogyindex.indexer.internal.build;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.IntPair;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.ngrams.NgramCounter;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.SearchSample;
import org.analogyindex.core.internal.search.TokenBags;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.store.internal.inputs.InputMarks;
import org.analogyindex.store.internal.sentences.IndexDraft;
import org.analogyindex.store.internal.sentences.RatioRecords;
import org.analogyindex.store.internal.sentences.SentenceRecord;
import org.jspecify.annotations.Nullable;

/**
 * A build whose search is planned and found to fit, and that has written nothing yet. It can be written once.
 *
 * <p>Counting n-grams, sampling the search and writing the sentences each take one thread, so they run beside the
 * planning and the search. In a tight heap, the sentences wait until the search has ended.
 */
final class PlannedBuild {
    private final BuildPipeline pipeline;
    private final Progress progress;
    private final int threads;
    private final TokenizedCorpus corpus;
    private final @Nullable Mask mask;
    private final DistinctSentences sentences;
    private final long[] weights;
    private final Supplier<NgramCounter> ngrams;
    private final int[] ranks;
    private final BuildLimits.Approval approval;
    /** Let go as it starts, so that its memory is free when it ends. */
    private @Nullable Search search;

    private final CompletableFuture<Boolean> mayWrite = new CompletableFuture<>();
    private volatile boolean abandoned;

    /**
     * Plans a build, and has the limits judge it.
     *
     * @param started the {@link System#nanoTime} at which the build began to read
     */
    PlannedBuild(
            BuildPipeline pipeline, TokenizedCorpus corpus, @Nullable Mask mask, BuildLimits limits, long started) {
        this.pipeline = pipeline;
        this.corpus = corpus;
        this.mask = mask;
        progress = pipeline.progress();
        threads = pipeline.options().threads();
        progress.stage("Planning", -1);
        long planningStarted = System.nanoTime();
        sentences = new DistinctSentences(corpus, mask);
        int[][] tokens = sentences.tokens;
        long[] byId =
                sentences.types.stream().mapToLong(pipeline.signature()::weight).toArray();
        weights = byId;
        ngrams = Parallel.aside(threads, () -> new NgramCounter(tokens, byId));
        TokenBags bags = new TokenBags(tokens, weights, threads);
        Supplier<SearchSample> sample = Parallel.aside(threads, () -> BuildLimits.firstSample(bags, tokens.length));
        Search planned = Search.plan(bags, null, pipeline.extractor().grain(tokens.length, threads));
        approval = limits.check(planned, sample.get(), sentences, BuildTime.since(started, planningStarted), progress);
        ranks = planned.ranks();
        search = planned;
    }

    /**
     * Searches, writes and commits.
     *
     * @param earlierMarks the {@link InputMarks} of the index that is being added to
     */
    Statistics write(IndexDraft draft, List<String> earlierMarks) throws IOException {
        Supplier<@Nullable IOException> written =
                Parallel.aside(approval.roomy() ? threads : 1, () -> writeSentences(draft));
        if (pipeline.extractor().isRemote()) {
            mayWrite.complete(true); // This machine has no search to slow down.
        }
        Extractor.Extraction found;
        try {
            found = pipeline.extractor()
                    .extract(takeSearch(), approval.search(), sentences.tokens, weights, new SearchProgress());
            mayWrite.complete(true);
        } catch (Throwable failure) {
            abandon(written, failure);
            throw failure;
        }
        progress.stage("Writing", -1);
        IOException failure = written.get();
        if (failure != null) {
            throw failure;
        }
        draft.writeLexicon(corpus.lexiconRows);
        draft.write(new RatioRecords(found.shortSides(), found.analogiesOf(), ranks), threads);
        int inAnalogy = (int)
                Arrays.stream(found.analogiesOf()).filter(count -> count > 0).count();
        Statistics statistics = StatisticsCounter.of(
                corpus,
                mask,
                new Statistics.Analogies(
                        found.analogies(),
                        ranks.length,
                        inAnalogy,
                        found.shortSides().count()));
        draft.commit(
                corpus.tokenizer.withMask(mask),
                pipeline.signature(),
                statistics,
                InputMarks.of(draft.files(), earlierMarks));
        return statistics;
    }

    /** Says so if the build has found almost nothing. */
    Statistics noted(Statistics statistics) {
        ScantBuild.note(statistics, corpus, progress);
        return statistics;
    }

    private Search takeSearch() {
        Search taken = requireNonNull(search);
        search = null;
        return taken;
    }

    /** Stops the writing of sentences, and waits for it, since the caller will close the draft. */
    private void abandon(Supplier<@Nullable IOException> written, Throwable failure) {
        abandoned = true;
        mayWrite.complete(true);
        Throwable also;
        try {
            also = written.get();
        } catch (RuntimeException | Error e) {
            also = e;
        }
        if (also != null && also != failure) {
            failure.addSuppressed(also);
        }
    }

    private @Nullable IOException writeSentences(IndexDraft draft) {
        try {
            mayWrite.join();
            if (!abandoned) {
                int[] byUse = typesByUse();
                draft.write(Arrays.stream(byUse).mapToObj(sentences.types::get).toList(), records(byUse, ngrams.get()));
            }
            return null;
        } catch (IOException e) {
            return e;
        }
    }

    /** The token ids, the commonest first. They are stored by their places here, since small numbers take fewer bytes. */
    private int[] typesByUse() {
        long[] keys = new long[weights.length];
        Arrays.setAll(keys, type -> type);
        for (int[] sentence : sentences.tokens) {
            for (int token : sentence) {
                keys[token] -= IntPair.of(1, 0);
            }
        }
        Arrays.sort(keys);
        return Arrays.stream(keys).mapToInt(IntPair::second).toArray();
    }

    private Iterator<SentenceRecord> records(int[] byUse, NgramCounter counts) {
        int[] storedId = new int[byUse.length];
        for (int place = 0; place < byUse.length; place++) {
            storedId[byUse[place]] = place;
        }
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < sentences.tokens.length && !abandoned;
            }

            @Override
            public SentenceRecord next() {
                int id = next++;
                int[] tokens = sentences.tokens[id];
                return new SentenceRecord(
                        sentences.originals(id),
                        DistinctSentences.translate(tokens, storedId),
                        Signature.of(tokens, weights),
                        counts.bucket(id));
            }
        };
    }

    /** Lets the writing start a third of the way through a local search. Any sooner, and the time left would look too long. */
    private final class SearchProgress implements Progress {
        private final AtomicLong left = new AtomicLong();

        @Override
        public void stage(String name, long total) {
            left.set(total / 3);
            progress.stage(name, total);
        }

        @Override
        public void advance(long units) {
            if (left.addAndGet(-units) <= 0) {
                mayWrite.complete(true);
            }
            progress.advance(units);
        }

        @Override
        public void note(String message) {
            progress.note(message);
        }

        @Override
        public void note(String message, Hint hint) {
            progress.note(message, hint);
        }
    }
}

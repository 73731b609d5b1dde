package org.analogyindex.indexer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.equation.NgramCounter;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.build.DistinctSentences;
import org.analogyindex.indexer.internal.build.Extractor;
import org.analogyindex.indexer.internal.build.LocalExtractor;
import org.analogyindex.indexer.internal.build.StatisticsCounter;
import org.analogyindex.indexer.internal.build.StoredCorpus;
import org.analogyindex.indexer.internal.build.TokenizedCorpus;
import org.analogyindex.store.internal.sentences.IndexDraft;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.Manifest;
import org.analogyindex.store.internal.sentences.SentenceRecord;
import org.apache.lucene.store.Directory;
import org.jspecify.annotations.Nullable;

/**
 * Builds indexes. A build replaces the folder's index in one commit: if it fails or is killed, the old index stands,
 * and open readers are never disturbed. Memory grows with sentences and short sides, not with analogies. Thread-safe.
 *
 * <p>Bad input, and a disk that cannot be written, throw {@link BadInputException}.
 */
public final class IndexBuilder {
    private final BuildOptions options;
    private final Progress progress;
    private final Extractor extractor;

    /** A builder that works silently. */
    public IndexBuilder(BuildOptions options) {
        this(options, Progress.NONE);
    }

    public IndexBuilder(BuildOptions options, Progress progress) {
        this(options, progress, new LocalExtractor(options.threads()));
    }

    /** A builder whose search runs elsewhere. */
    public IndexBuilder(BuildOptions options, Progress progress, Extractor extractor) {
        this.options = options;
        this.progress = progress;
        this.extractor = extractor;
    }

    /** Indexes one UTF-8 corpus file. */
    public Statistics build(Path file, Path folder) {
        return build(() -> RawCorpus.read(List.of(file.toString()), ReadOptions.DEFAULT, progress), folder);
    }

    /** Indexes a corpus that is yet to be read. An existing index is locked first, so a second writer fails at once. */
    public Statistics build(Supplier<RawCorpus> corpus, Path folder) {
        try {
            if (!new IndexFolder(folder).holdsIndex()) {
                // Nothing is made on disk for input that turns out to be bad.
                return build(corpus.get(), folder);
            }
            try (Directory directory = new IndexFolder(folder).openForWriting();
                    IndexDraft draft = new IndexDraft(directory, folder.toString())) {
                return write(TokenizedCorpus.of(corpus.get(), options, progress), draft);
            }
        } catch (IOException e) {
            throw IoErrors.cannot("write the index " + folder, e);
        }
    }

    /**
     * Adds sentences to an index, under that index's scheme, model and mask: of this builder's options
     * only the threads count. The search runs again over all sentences, so it costs as much as a build.
     */
    public Statistics append(Supplier<RawCorpus> more, Path folder) {
        String name = folder.toString();
        // The lock comes first, or a build that committed in between would be lost.
        try (Directory directory = new IndexFolder(folder).openForReading();
                IndexDraft draft = IndexDraft.toExtend(directory, name)) {
            Manifest old;
            RawCorpus corpus;
            try (IndexStore store = IndexStore.open(new IndexFolder(folder).openForReading(), name)) {
                old = store.manifest();
                corpus = StoredCorpus.of(store, name);
            }
            corpus.addAll(more.get());
            TokenizedCorpus tokenized = new TokenizedCorpus(
                    corpus,
                    old.tokenizer().withMask(null),
                    old.statistics().settings().vocabularyAsked(),
                    options.threads(),
                    progress);
            return write(tokenized, old.tokenizer().mask(), draft);
        } catch (IOException e) {
            throw IoErrors.cannot("add to the index " + folder, e);
        }
    }

    /** Indexes a corpus, into a folder that is new, empty or already an index. */
    public Statistics build(RawCorpus corpus, Path folder) {
        TokenizedCorpus tokenized = TokenizedCorpus.of(corpus, options, progress);
        try (Directory directory = new IndexFolder(folder).openForWriting()) {
            return build(tokenized, directory, folder.toString());
        } catch (IOException e) {
            throw IoErrors.cannot("write the index " + folder, e);
        }
    }

    /**
     * Indexes a corpus that is already tokenized, under this builder's mask, into any Lucene directory.
     *
     * @param name what to call the index in an error message
     */
    public Statistics build(TokenizedCorpus corpus, Directory directory, String name) throws IOException {
        try (IndexDraft draft = new IndexDraft(directory, name)) {
            return write(corpus, draft);
        }
    }

    private Statistics write(TokenizedCorpus corpus, IndexDraft draft) throws IOException {
        return write(corpus, options.mask() == null ? null : corpus.fit(options.mask()), draft);
    }

    private Statistics write(TokenizedCorpus corpus, @Nullable Mask mask, IndexDraft draft) throws IOException {
        DistinctSentences sentences = new DistinctSentences(corpus, mask);
        long[] weights = new long[sentences.types.size()];
        Arrays.setAll(weights, id -> options.signature().weight(sentences.types.get(id)));
        Supplier<NgramCounter> ngrams =
                Parallel.aside(options.threads(), () -> new NgramCounter(sentences.tokens, weights));
        Extractor.Extraction extraction = extractor.extract(sentences.tokens, weights, progress);
        progress.stage("Indexing", sentences.tokens.length);
        Records records = new Records(sentences, weights, extraction.results(), ngrams.get());
        draft.write(sentences.types, records);
        Statistics statistics = StatisticsCounter.of(
                corpus,
                mask,
                new Statistics.Analogies(
                        extraction.analogies(), sentences.tokens.length, records.inAnalogy, records.sides / 2));
        progress.stage("Writing", -1);
        draft.commit(corpus.tokenizer.withMask(mask), options.signature(), statistics);
        return statistics;
    }

    /** Joins each sentence with what was found for it, and counts as it goes. */
    private final class Records implements Iterator<SentenceRecord> {
        private final DistinctSentences sentences;
        private final long[] weights;
        private final Iterator<Extractor.SentenceResult> results;
        private final NgramCounter ngrams;
        private int next;
        private int inAnalogy;
        private long sides;

        Records(
                DistinctSentences sentences,
                long[] weights,
                Iterator<Extractor.SentenceResult> results,
                NgramCounter ngrams) {
            this.sentences = sentences;
            this.weights = weights;
            this.results = results;
            this.ngrams = ngrams;
        }

        @Override
        public boolean hasNext() {
            return next < sentences.tokens.length;
        }

        @Override
        public SentenceRecord next() {
            int id = next++;
            Extractor.SentenceResult result = results.next();
            inAnalogy += result.analogies() > 0 ? 1 : 0;
            sides += result.shortSides().size();
            progress.advance(1);
            int[] tokens = sentences.tokens[id];
            return new SentenceRecord(
                    sentences.originals(id),
                    tokens,
                    Signature.of(tokens, weights),
                    result.analogies(),
                    result.shortSides(),
                    ngrams.bucket(id));
        }
    }
}

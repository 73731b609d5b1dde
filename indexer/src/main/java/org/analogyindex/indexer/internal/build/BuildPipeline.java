package org.analogyindex.indexer.internal.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.Parallel;
import org.analogyindex.core.internal.equation.NgramCounter;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.store.internal.sentences.IndexDraft;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.Manifest;
import org.analogyindex.store.internal.sentences.SentenceRecord;
import org.apache.lucene.store.Directory;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a build: tokenize, merge equal sentences, search, and commit once.
 *
 * @param extractor runs the search, here or on a cluster
 * @param signature a narrower one than {@link Signature#FULL} gives the same results, more slowly
 */
public record BuildPipeline(BuildOptions options, Progress progress, Extractor extractor, Signature signature) {
    public BuildPipeline(BuildOptions options, Progress progress) {
        this(options, progress, new LocalExtractor(options.threads()), Signature.FULL);
    }

    public BuildPipeline withExtractor(Extractor value) {
        return new BuildPipeline(options, progress, value, signature);
    }

    public BuildPipeline withSignature(Signature value) {
        return new BuildPipeline(options, progress, extractor, value);
    }

    /** Indexes a corpus into a folder, and says what that replaced. */
    public Statistics build(Supplier<CorpusTexts> corpus, Path folder) {
        BuildRules.checkNew(options);
        String name = folder.toString();
        try {
            // An old index is locked first, so that a second writer fails at once. A new folder is made last, so that
            // bad input leaves nothing on disk.
            boolean replacing = new IndexFolder(folder).holdsIndex();
            TokenizedCorpus early = replacing ? null : TokenizedCorpus.of(corpus.get(), options, progress);
            try (Directory directory = new IndexFolder(folder).openForWriting();
                    IndexDraft draft = new IndexDraft(directory, name)) {
                String old = replacing || new IndexFolder(folder).holdsIndex() ? describeIndex(folder) : null;
                Statistics statistics =
                        write(early == null ? TokenizedCorpus.of(corpus.get(), options, progress) : early, draft);
                if (old != null) {
                    progress.note("Replaced the index in " + name + ", which " + old + ".");
                }
                return statistics;
            }
        } catch (IOException e) {
            throw IoErrors.cannot("write the index " + folder, e);
        }
    }

    private static String describeIndex(Path folder) {
        try (IndexStore store = open(folder)) {
            Statistics old = store.manifest().statistics();
            List<String> files = store.manifest().files();
            return "held " + BuildSummary.size(old) + (files.isEmpty() ? "" : " from " + files.get(0))
                    + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "")
                    + ", under " + BuildSummary.settings(old.settings());
        } catch (IOException | RuntimeException e) { // No damage to the old index may stop the build that cures it.
            return "could not be read";
        }
    }

    private static IndexStore open(Path folder) throws IOException {
        return IndexStore.open(new IndexFolder(folder).openForReading(), folder.toString());
    }

    /** Indexes the folder's sentences again, with more after them, under that index's tokenizer. */
    public Statistics append(Supplier<CorpusTexts> more, Path folder) {
        String name = folder.toString();
        // The lock comes first, or a build that committed in between would be lost.
        try (Directory directory = new IndexFolder(folder).openForReading();
                IndexDraft draft = IndexDraft.toExtend(directory, name)) {
            Manifest old;
            CorpusTexts corpus;
            try (IndexStore store = open(folder)) {
                old = store.manifest();
                BuildRules.checkAppend(options, old);
                corpus = StoredCorpus.of(store);
            }
            corpus.addAll(more.get());
            TokenizedCorpus tokenized = TokenizedCorpus.extending(old, corpus, options.threads(), progress);
            return write(tokenized, old.tokenizer().mask(), draft);
        } catch (IOException e) {
            throw IoErrors.cannot("add to the index " + folder, e);
        }
    }

    /**
     * Indexes a corpus that is already tokenized, under the options' mask, into any Lucene directory.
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
        Arrays.setAll(weights, id -> signature.weight(sentences.types.get(id)));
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
        draft.commit(corpus.tokenizer.withMask(mask), signature, statistics);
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

package org.analogyindex.indexer.internal.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.analogyindex.core.internal.IoErrors;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.store.internal.sentences.IndexDraft;
import org.analogyindex.store.internal.sentences.IndexFolder;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.analogyindex.store.internal.sentences.Manifest;
import org.apache.lucene.store.Directory;

/**
 * The steps of a build: tokenize, merge equal sentences, estimate, search, and commit once.
 *
 * @param extractor runs the search, here or on a cluster
 * @param signature a narrower one than {@link Signature#FULL} gives the same results, more slowly
 */
public record BuildPipeline(BuildOptions options, Progress progress, Extractor extractor, Signature signature) {
    public BuildPipeline(BuildOptions options, Progress progress) {
        this(options, progress, Extractor.local(options.threads()), Signature.FULL);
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
        long started = System.nanoTime();
        String name = folder.toString();
        try {
            // An old index is locked first, so that a second writer fails at once. A new folder is made last, so that
            // bad input, or a refusal, leaves nothing on disk.
            boolean replacing = new IndexFolder(folder).holdsIndex();
            Supplier<PlannedBuild> plan = () -> plan(
                    TokenizedCorpus.of(corpus.get(), options, progress),
                    BuildLimits.ofThisMachine(this, folder, 0),
                    started);
            PlannedBuild early = replacing ? null : plan.get();
            try (Directory directory = new IndexFolder(folder).openForWriting();
                    IndexDraft draft = new IndexDraft(directory, name)) {
                String old = replacing || new IndexFolder(folder).holdsIndex() ? describeIndex(folder) : null;
                PlannedBuild planned = early == null ? plan.get() : early;
                Statistics statistics = planned.write(draft, List.of());
                if (old != null) {
                    progress.note("Replaced the index in " + name + ", which " + old + ".");
                }
                return planned.noted(statistics);
            }
        } catch (IOException e) {
            throw IoErrors.cannot("write the index " + folder, e);
        }
    }

    private static String describeIndex(Path folder) {
        try {
            Manifest manifest = new IndexFolder(folder).manifest();
            Statistics old = manifest.statistics();
            List<String> files = manifest.files();
            return "held " + BuildSummary.size(old) + (files.isEmpty() ? "" : " from " + files.get(0))
                    + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "")
                    + ", under " + BuildSummary.settings(old.settings());
        } catch (IOException | RuntimeException e) { // No damage to the old index may stop the build that cures it.
            return "could not be read";
        }
    }

    /** Indexes the folder's sentences again, with more after them, under that index's tokenizer. */
    public Statistics append(Supplier<CorpusTexts> more, Path folder) {
        long started = System.nanoTime();
        String name = folder.toString();
        // The lock comes first, or a build that committed in between would be lost.
        try (Directory directory = new IndexFolder(folder).openForReading();
                IndexDraft draft = IndexDraft.toExtend(directory, name)) {
            Manifest old;
            StoredCorpus stored;
            try (IndexStore store = IndexStore.open(folder)) {
                old = store.manifest();
                BuildRules.checkAppend(options, old);
                stored = new StoredCorpus(store);
            }
            stored.texts.addAll(more.get());
            TokenizedCorpus tokenized = TokenizedCorpus.extending(old, stored.texts, options, progress);
            stored.noteChangedReadings(tokenized, progress);
            return new PlannedBuild(
                            this,
                            tokenized,
                            old.tokenizer().mask(),
                            BuildLimits.ofThisMachine(this, folder, 0),
                            started)
                    .write(draft, old.inputMarks());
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
        return build(corpus, directory, name, 0);
    }

    /** The same, for a caller that will then spend so long on each analogy. That counts towards the limit on time. */
    public Statistics build(TokenizedCorpus corpus, Directory directory, String name, double secondsPerAnalogy)
            throws IOException {
        try (IndexDraft draft = new IndexDraft(directory, name)) {
            return plan(corpus, BuildLimits.ofThisMachine(this, null, secondsPerAnalogy), System.nanoTime())
                    .write(draft, List.of());
        }
    }

    private PlannedBuild plan(TokenizedCorpus corpus, BuildLimits limits, long started) {
        return new PlannedBuild(
                this, corpus, options.mask() == null ? null : corpus.fit(options.mask()), limits, started);
    }
}

package org.analogyindex.indexer;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.IoFailureException;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;

/**
 * Builds indexes. A build replaces the folder's index in one commit: if it fails or is killed, the old index stands,
 * and open readers are never disturbed. Memory grows with sentences and short sides, not with analogies. Thread-safe.
 *
 * <p>Bad input, and options that do not go together, throw {@link BadInputException}. A full or failing disk throws
 * {@link IoFailureException}.
 */
public final class IndexBuilder {
    private final BuildPipeline pipeline;

    /** A builder that works silently. */
    public IndexBuilder(BuildOptions options) {
        this(options, Progress.NONE);
    }

    /** A builder that reports its stages, and notes such things as the index that it replaced. */
    public IndexBuilder(BuildOptions options, Progress progress) {
        pipeline = new BuildPipeline(options, progress);
    }

    /** Indexes one UTF-8 corpus file. */
    public Statistics build(Path file, Path folder) {
        return build(() -> RawCorpus.read(List.of(file.toString()), ReadOptions.DEFAULT, pipeline.progress()), folder);
    }

    /** Indexes a corpus, into a folder that is new, empty or already an index. */
    public Statistics build(RawCorpus corpus, Path folder) {
        return build(() -> corpus, folder);
    }

    /** Indexes a corpus that is read only once the options are checked and any existing index is locked. */
    public Statistics build(Supplier<RawCorpus> corpus, Path folder) {
        return pipeline.build(() -> corpus.get().texts, folder);
    }

    /**
     * Adds sentences to an index, under that index's scheme, model and mask. An option that was set to something else
     * is refused. The search runs again over all sentences, so it costs as much as a build.
     */
    public Statistics append(Supplier<RawCorpus> more, Path folder) {
        return pipeline.append(() -> more.get().texts, folder);
    }
}

package org.analogyindex.searcher.internal.cluster;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.build.TokenizedCorpus;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.store.internal.sentences.IndexStore;
import org.apache.lucene.store.ByteBuffersDirectory;

/** Builds small indexes in memory. */
public final class TestIndex {
    /** The four sentences of the paper's Figure 1. */
    public static final List<String> TEA =
            List.of("I like tea.", "I like coffee.", "I like hot tea.", "I like hot coffee.");

    private TestIndex() {}

    public static AnalogyIndex of(List<String> lines, Scheme scheme) {
        return of(lines, BuildOptions.DEFAULT.withScheme(scheme));
    }

    /** For a third of the seeds, signatures are so narrow that chance matches are the rule. */
    public static AnalogyIndex seeded(List<String> lines, Scheme scheme, long seed) {
        return seeded(lines, BuildOptions.DEFAULT.withScheme(scheme), seed);
    }

    public static AnalogyIndex seeded(List<String> lines, BuildOptions options, long seed) {
        return of(lines, options, seed % 3 == 0 ? new Signature(3) : Signature.FULL);
    }

    public static AnalogyIndex of(List<String> lines, BuildOptions options) {
        return of(lines, options, Signature.FULL);
    }

    private static AnalogyIndex of(List<String> lines, BuildOptions options, Signature signature) {
        BuildOptions single = options.withThreads(1);
        try {
            ByteBuffersDirectory directory = new ByteBuffersDirectory();
            new BuildPipeline(single, Progress.NONE)
                    .withSignature(signature)
                    .build(TokenizedCorpus.of(CorpusTexts.of(lines), single, Progress.NONE), directory, "test");
            return new StoredIndex(IndexStore.open(directory, "test"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package org.analogyindex.solver.internal.forms;

import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.jspecify.annotations.Nullable;

/**
 * What has been learnt of one index's words, kept from question to question. Each part is of bounded size, and is made
 * when a question first needs it. Thread-safe.
 */
public final class WordCache {
    private @Nullable SampledWords sample;
    private @Nullable RegularEndings endings;

    /** The counts, for the thread that has the corpus. */
    WordCounts counts(Corpus corpus) {
        Tokenizer tokenizer = corpus.tokenizer();
        return tokenizer.hasWordTokens() && tokenizer.mask() == null ? new IndexedWords(corpus) : sample(corpus);
    }

    private synchronized SampledWords sample(Corpus corpus) {
        if (sample == null) {
            sample = new SampledWords(corpus);
        }
        return sample;
    }

    synchronized RegularEndings endings(WordCounts counts) {
        if (endings == null) {
            endings = new RegularEndings(counts);
        }
        return endings;
    }
}

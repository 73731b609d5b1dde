package org.analogyindex.searcher.internal.generate;

import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.jspecify.annotations.Nullable;

/**
 * What has been learnt of one index's words, kept from question to question. Each part is of bounded size, and is made
 * when a question first needs it. Thread-safe.
 */
public final class CorpusWords {
    private @Nullable SampledWords sample;
    private @Nullable RegularEndings endings;

    /** The counts, for the thread that has the context. */
    WordCounts counts(QueryContext context) {
        Tokenizer tokenizer = context.tokenizer();
        return tokenizer.hasWordTokens() && tokenizer.mask() == null ? new IndexedWords(context) : sample(context);
    }

    private synchronized SampledWords sample(QueryContext context) {
        if (sample == null) {
            sample = new SampledWords(context);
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

package org.analogyindex.searcher.internal.generate;

import java.util.Optional;
import org.analogyindex.searcher.internal.query.QueryContext;
import org.jspecify.annotations.Nullable;

/** Learns a word's capital from the first few indexed sentences that have it inside. With no index, it knows nothing. */
record CorpusCapitals(@Nullable QueryContext context) {
    private static final int MOST_SENTENCES = 64;
    private static final int DECISIVE_LEAD = 3;

    /** Whether a token is mostly capitalised when it does not start its sentence, if the corpus has it there. */
    Optional<Boolean> isCapitalisedInside(String token) {
        if (context == null) {
            return Optional.empty();
        }
        int lead = 0;
        for (int id : context.tokens().sentencesWith(token, MOST_SENTENCES)) {
            TokenizedText sentence =
                    new TokenizedText(context.tokenizer(), context.texts().of(id));
            int at = sentence.tokens().lastIndexOf(token);
            if (at > sentence.initial()) {
                lead += sentence.isCapitalised(at) ? 1 : -1;
            }
            if (Math.abs(lead) == DECISIVE_LEAD) {
                break;
            }
        }
        return lead == 0 ? Optional.empty() : Optional.of(lead > 0);
    }
}

package org.analogyindex.solver.internal.writing;

import java.util.Optional;
import org.analogyindex.solver.internal.corpus.Corpus;
import org.analogyindex.solver.internal.text.TokenizedText;
import org.jspecify.annotations.Nullable;

/** Learns a word's capital from the first few indexed sentences that have it inside. With no index, it knows nothing. */
record CorpusCapitals(@Nullable Corpus corpus) {
    private static final int MOST_SENTENCES = 64;
    private static final int DECISIVE_LEAD = 3;

    /** Whether a token is mostly capitalised when it does not start its sentence, if the corpus has it there. */
    Optional<Boolean> isCapitalisedInside(String token) {
        if (corpus == null) {
            return Optional.empty();
        }
        int lead = 0;
        for (int id : corpus.sentencesWith(token, MOST_SENTENCES)) {
            TokenizedText sentence = new TokenizedText(corpus.tokenizer(), corpus.text(id));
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

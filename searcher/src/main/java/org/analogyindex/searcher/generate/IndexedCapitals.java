package org.analogyindex.searcher.generate;

import java.util.Optional;
import org.analogyindex.searcher.lookup.Lookup;

/** Learns a word's capital from the first few indexed sentences that have it inside. Not thread-safe. */
record IndexedCapitals(Lookup lookup) implements Capitals {
    private static final int MOST_SENTENCES = 64;
    private static final int DECISIVE_LEAD = 3;

    @Override
    public Optional<Boolean> isCapitalisedInside(String token) {
        int lead = 0;
        for (int id : lookup.tokens().sentencesWith(token, MOST_SENTENCES)) {
            Written sentence = new Written(lookup.tokenizer(), lookup.texts().of(id));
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

package org.analogyindex.searcher.internal.pairs;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.analogyindex.lexicon.internal.Language;
import org.analogyindex.lexicon.internal.words.Reading;
import org.analogyindex.searcher.internal.ids.IdReader;
import org.analogyindex.searcher.internal.ids.TokenTable;

/** Keeps a pattern of endings, such as {@code *>*s}, from pairing words that only look related, as {@code i} and {@code is} do. */
final class FalseInflections {
    /** No word is derived from one with fewer letters. */
    private static final int SHORTEST_STEM = 3;

    /** If this share of its known pairs of words have one lemma, a pattern is an inflection and derives no new word. */
    private static final double INFLECTION = 0.8;

    private FalseInflections() {}

    /** The edits that a pattern found, less those whose two words the index's lexicon knows to be unrelated. */
    static List<EditPairs> removedFrom(List<EditPairs> found, EditPattern pattern, IdReader context) {
        Language language = pattern.changesAnEnding() && context.tokenizer().hasWordTokens()
                ? context.index().language()
                : null;
        if (language == null) {
            return found;
        }
        TokenTable tokens = context.tokenTable();
        Map<EditPairs, Integer> shorterLengthOfUnrelated = new HashMap<>();
        int related = 0;
        for (EditPairs pairs : found) {
            String from = tokens.text(pairs.edit().removed()[0]);
            String to = tokens.text(pairs.edit().added()[0]);
            Set<String> fromLemmas = lemmas(from, language);
            Set<String> toLemmas = lemmas(to, language);
            if (!Collections.disjoint(fromLemmas, toLemmas)) {
                related++;
            } else if (!fromLemmas.isEmpty() && !toLemmas.isEmpty()) {
                shorterLengthOfUnrelated.put(pairs, Math.min(from.length(), to.length()));
            }
        }
        boolean inflects = related >= INFLECTION * (related + shorterLengthOfUnrelated.size());
        return found.stream()
                .filter(pairs -> {
                    Integer length = shorterLengthOfUnrelated.get(pairs);
                    return length == null || (!inflects && length >= SHORTEST_STEM);
                })
                .toList();
    }

    private static Set<String> lemmas(String word, Language language) {
        return language.lexicon().readings(word).stream().map(Reading::lemma).collect(Collectors.toSet());
    }
}

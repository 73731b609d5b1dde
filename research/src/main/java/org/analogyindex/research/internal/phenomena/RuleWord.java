package org.analogyindex.research.internal.phenomena;

import org.analogyindex.searcher.internal.pairs.TokenPattern;
import org.jspecify.annotations.Nullable;

/** A word as a rule writes it. A star in it stands for one letter or more. With no star, the pattern's stem is empty. */
record RuleWord(TokenPattern pattern, boolean star) {
    static RuleWord of(String written) {
        String[] parts = written.split("\\*", 2);
        return new RuleWord(new TokenPattern(parts[0], parts.length == 2 ? parts[1] : ""), parts.length == 2);
    }

    /** What the star stands for in a word: empty if there is no star, and null if the word does not match. */
    @Nullable
    String stem(String word) {
        String stem = pattern.stemOf(word);
        return stem != null && stem.isEmpty() != star ? stem : null;
    }

    /** The word in which the star stands for that stem. */
    String with(String stem) {
        return pattern.with(star ? stem : "");
    }
}

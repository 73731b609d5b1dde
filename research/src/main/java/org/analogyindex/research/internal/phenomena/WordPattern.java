package org.analogyindex.research.internal.phenomena;

import org.jspecify.annotations.Nullable;

/** A word, or with a star any word that has some text between a prefix and a suffix. */
record WordPattern(String prefix, boolean star, String suffix) {
    static WordPattern of(String written) {
        int star = written.indexOf('*');
        return star < 0
                ? new WordPattern(written, false, "")
                : new WordPattern(written.substring(0, star), true, written.substring(star + 1));
    }

    /** What the star stands for in a word: empty if there is no star, and null if the word does not match. */
    @Nullable
    String stem(String word) {
        if (!star) {
            return word.equals(prefix) ? "" : null;
        }
        return word.length() > prefix.length() + suffix.length() && word.startsWith(prefix) && word.endsWith(suffix)
                ? word.substring(prefix.length(), word.length() - suffix.length())
                : null;
    }

    /** The word in which the star stands for that stem. */
    String with(String stem) {
        return star ? prefix + stem + suffix : prefix;
    }
}

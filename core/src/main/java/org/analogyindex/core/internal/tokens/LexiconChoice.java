package org.analogyindex.core.internal.tokens;

import org.jspecify.annotations.Nullable;

/**
 * Which lexicon an index has.
 *
 * @param name the code of a built-in language, the absolute path of a file, {@link #CORPUS}, or null if it has none
 * @param given whether the user named it. Otherwise it was chosen from the text, and is chosen again as the text grows.
 * @param digest of the words in a file, by which a change to it is noticed; otherwise empty
 * @param tagging where the lemmas and tags of a morph index's sentences came from
 */
public record LexiconChoice(@Nullable String name, boolean given, String digest, Tagging tagging) {
    /** What users give to have no lexicon. */
    public static final String NONE = "none";

    /** The name of a lexicon that is made of the corpus's own lemmas and tags. */
    public static final String CORPUS = "corpus";

    /** Who gave sentences their lemmas and tags. */
    public enum Tagging {
        LEXICON,
        TREEBANK,
        TABLE
    }
}

package org.analogyindex.core.internal.tokens;

import org.jspecify.annotations.Nullable;

/**
 * Which lexicon an index has.
 *
 * @param name the code of a built-in language, or null if it has none
 * @param given whether the user named it. Otherwise it was chosen from the text, and is chosen again as the text grows.
 */
public record LexiconChoice(@Nullable String name, boolean given) {
    /** What users give to have no lexicon. */
    public static final String NONE = "none";
}

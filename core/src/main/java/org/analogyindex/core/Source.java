package org.analogyindex.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence as it was written, and where.
 *
 * @param text the text, before any normalisation
 * @param file the file's name as the user gave it
 * @param line the line on which the text starts, counting from 1
 * @param id the corpus's own id, where the file gives one
 * @param translations the text's translations, from every line on which it stood
 * @param analysis what is cut into tokens in place of the text, such as a treebank's lemmas with spaces between them
 */
public record Source(
        String text,
        String file,
        long line,
        @Nullable String id,
        List<String> translations,
        @Nullable String analysis) {
    public Source {
        translations = List.copyOf(translations);
    }

    /** A text with no translation and no analysis. */
    public Source(String text, String file, long line, @Nullable String id) {
        this(text, file, line, id, List.of(), null);
    }

    /** The same text with these translations. */
    public Source withTranslations(List<String> value) {
        return new Source(text, file, line, id, value, analysis);
    }

    /** The same text with this analysis, or with none. */
    public Source withAnalysis(@Nullable String value) {
        return new Source(text, file, line, id, translations, value);
    }
}

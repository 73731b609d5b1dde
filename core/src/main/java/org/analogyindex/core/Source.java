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
 * @param morphology the corpus's own lemmas and tags, which only the morph scheme uses. Each word is its form, lemma and
 *     tags, with tabs between them and a line feed after them. A table's row is one word with no line feed.
 */
public record Source(
        String text,
        String file,
        long line,
        @Nullable String id,
        List<String> translations,
        @Nullable String analysis,
        @Nullable String morphology) {
    public Source {
        translations = List.copyOf(translations);
    }

    /** A text with no morphology. */
    public Source(
            String text,
            String file,
            long line,
            @Nullable String id,
            List<String> translations,
            @Nullable String analysis) {
        this(text, file, line, id, translations, analysis, null);
    }

    /** A text with no translation and no analysis. */
    public Source(String text, String file, long line, @Nullable String id) {
        this(text, file, line, id, List.of(), null);
    }

    /** The same text with these translations. */
    public Source withTranslations(List<String> value) {
        return new Source(text, file, line, id, value, analysis, morphology);
    }

    /** The same text with this analysis, or with none. */
    public Source withAnalysis(@Nullable String value) {
        return new Source(text, file, line, id, translations, value, morphology);
    }

    /** The same text with this morphology, or with none. */
    public Source withMorphology(@Nullable String value) {
        return new Source(text, file, line, id, translations, analysis, value);
    }
}

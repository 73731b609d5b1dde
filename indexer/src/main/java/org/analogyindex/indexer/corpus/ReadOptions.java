package org.analogyindex.indexer.corpus;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.analogyindex.core.internal.Limits;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about a corpus file. Start from {@link #DEFAULT}.
 *
 * @param column the column that holds the text: a number from 1, a name in any case, or 0 for the whole line
 * @param lang the language to keep, or {@code all}
 * @param encoding the encoding of a file that has no byte-order mark
 * @param translation the column that holds each text's translation: a number from 1, a name or a language
 * @param translationFiles for each corpus file, a file whose lines translate its lines; or none
 * @param split whether the text is cut into sentences; with null it is cut if it is plainly prose
 * @param ngrams takes each run of so many words within a clause, from 1 to 20, in place of each sentence
 */
@RecordBuilder
public record ReadOptions(
        @Nullable String column,
        @Nullable String lang,
        Charset encoding,
        @Nullable String translation,
        List<String> translationFiles,
        @Nullable Split split,
        @Nullable Integer ngrams)
        implements ReadOptionsBuilder.With {
    /** What a sentence is, in plain text or in a cell. */
    public enum Split {
        /** Wrapped lines are joined, and paragraphs are cut into sentences. */
        SENTENCES,
        /** The same, and each sentence is then cut at its punctuation, which is left out. */
        CLAUSES,

        /** Each line, or each cell, is one sentence. */
        LINES
    }

    /** UTF-8, with the column and the language left to the file. */
    public static final ReadOptions DEFAULT = new ReadOptions(null, null, StandardCharsets.UTF_8);

    public ReadOptions {
        translationFiles = List.copyOf(translationFiles);
        if (ngrams != null) {
            Limits.requireRange("ngrams", ngrams, 1, 20);
        }
    }

    /** Options that take no n-grams. */
    public ReadOptions(
            @Nullable String column,
            @Nullable String lang,
            Charset encoding,
            @Nullable String translation,
            List<String> translationFiles,
            @Nullable Split split) {
        this(column, lang, encoding, translation, translationFiles, split, null);
    }

    /** Options that keep no translations. */
    public ReadOptions(@Nullable String column, @Nullable String lang, Charset encoding) {
        this(column, lang, encoding, null, List.of(), null, null);
    }
}

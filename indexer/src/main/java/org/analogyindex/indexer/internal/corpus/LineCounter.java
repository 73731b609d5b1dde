package org.analogyindex.indexer.internal.corpus;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.function.ObjIntConsumer;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Source;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.prose.Clauses;
import org.analogyindex.indexer.internal.tables.Languages;
import org.jspecify.annotations.Nullable;

/** Passes a file's sentences on, or their clauses or n-grams, and counts every line that gives none. */
final class LineCounter {
    private static final int NOTED_REFUSALS = 10;

    private final String file;
    private final boolean clauses;
    private final @Nullable Integer ngrams;
    private final Consumer<Source> sink;
    private final Progress progress;
    private long blank;
    private long otherLanguage;
    private long refused;
    private long header;

    LineCounter(String file, ReadOptions options, Consumer<Source> sink, Progress progress) {
        clauses = options.split() == ReadOptions.Split.CLAUSES;
        ngrams = options.ngrams();
        this.file = file;
        this.sink = sink;
        this.progress = progress;
    }

    void text(String text, long line, @Nullable String id) {
        text(text, at -> line, id);
    }

    /** {@code lineAt} gives the line of each place in the text. */
    void text(String text, IntToLongFunction lineAt, @Nullable String id) {
        if (!clauses && ngrams == null) {
            pass(text, lineAt.applyAsLong(0), id, List.of(), null, null);
            return;
        }
        boolean[] any = {false};
        ObjIntConsumer<String> units = (unit, at) -> {
            any[0] = true;
            pass(unit, lineAt.applyAsLong(at), id, List.of(), null, null);
        };
        if (ngrams == null) {
            Clauses.forEach(Normalization.singleSpaced(text), units);
        } else {
            Clauses.forEachNgram(Normalization.singleSpaced(text), ngrams, units);
        }
        blank += any[0] ? 0 : 1;
    }

    /**
     * Passes on a sentence with what the file gives beside it.
     *
     * @param analysis what to cut into tokens in place of the text, such as its lemmas with spaces between them
     * @param morphology the lemmas and tags that the morph scheme takes
     */
    void text(
            String text,
            long line,
            @Nullable String id,
            List<String> translations,
            @Nullable String analysis,
            @Nullable String morphology) {
        if (clauses || ngrams != null) {
            text(text, line, id);
        } else {
            pass(text, line, id, translations, analysis, morphology);
        }
    }

    private void pass(
            String text,
            long line,
            @Nullable String id,
            List<String> translations,
            @Nullable String analysis,
            @Nullable String morphology) {
        if (text.isBlank()) {
            blank++;
        } else if (Limits.isTooLong(text) || (analysis != null && Limits.isTooLong(analysis))) {
            refuse(line, "is longer than the limit of 4,096 characters a sentence");
        } else if (!translations.isEmpty() && translations.stream().anyMatch(Limits::isTooLong)) {
            refuse(line, "has a translation longer than the limit of 4,096 characters a sentence");
        } else {
            sink.accept(new Source(text, file, line, id, translations, analysis, morphology));
        }
    }

    void blank() {
        blank++;
    }

    void otherLanguage() {
        otherLanguage++;
    }

    void header() {
        header++;
    }

    /** Counts a refused line. The problem reads on from "line 7 ". */
    void refuse(long line, String problem) {
        if (++refused <= NOTED_REFUSALS) {
            note("line " + line + " " + problem + ", and is refused");
        }
    }

    /** Tells a user who chose a language that this file has none to choose by. */
    void noteIdleLanguage(@Nullable String lang) {
        if (lang != null && !lang.equalsIgnoreCase(Languages.ALL)) {
            note("no language is marked", Hint.of("%s %s leaves nothing out", Hint.option("lang"), lang));
        }
    }

    void note(String message) {
        progress.note(file + ": " + message);
    }

    void note(String message, Hint hint) {
        progress.note(file + ": " + message, hint);
    }

    SkippedLines finish() {
        if (refused > NOTED_REFUSALS) {
            note((refused - NOTED_REFUSALS) + " more refused lines are not listed");
        }
        return new SkippedLines(blank, otherLanguage, refused, header);
    }
}

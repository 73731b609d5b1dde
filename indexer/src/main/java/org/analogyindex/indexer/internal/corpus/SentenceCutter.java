package org.analogyindex.indexer.internal.corpus;

import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.corpus.ReadOptions.Split;
import org.analogyindex.indexer.internal.prose.ProseDetector;
import org.analogyindex.indexer.internal.prose.RunningText;
import org.analogyindex.indexer.internal.prose.SentenceBreaks;
import org.jspecify.annotations.Nullable;

/** Cuts a file's lines, or a column's cells, into sentences where the user asks for it or the text is plainly prose. */
final class SentenceCutter {
    private final SentenceBreaks breaks;
    private final LineCounter counter;

    private SentenceCutter(@Nullable String language, LineCounter counter) {
        this.breaks = new SentenceBreaks(language);
        this.counter = counter;
    }

    /**
     * The cutter for a text that starts with these lines or cells, or null if each is a sentence as it stands.
     *
     * @param language the text's language, if it is known, for its abbreviations
     */
    static @Nullable SentenceCutter of(
            List<String> sample,
            boolean mayBeWrapped,
            @Nullable String language,
            ReadOptions options,
            LineCounter counter) {
        boolean aligned =
                options.translation() != null || !options.translationFiles().isEmpty();
        String cutting = cuttingOption(options);
        if (aligned && cutting != null) {
            throw new BadInputException(
                    cutting,
                    "a text that is cut " + (options.split() == Split.SENTENCES ? "into sentences" : "up")
                            + " no longer matches its translation",
                    Hint.of("leave out %s", Hint.option(cutting)));
        } else if (isAskedFor(options)) {
            return new SentenceCutter(language, counter);
        }
        if (options.split() == Split.LINES || aligned || FormatDetector.WHOLE_LINE.equals(options.column())) {
            return null;
        }
        if (!ProseDetector.mayBeProse(sample)) {
            return null;
        }
        int width = mayBeWrapped ? ProseDetector.wrapWidth(sample) : 0;
        if (width == 0 && !ProseDetector.isParagraphs(sample)) {
            return null;
        }
        counter.note(
                "this is running text, so it is cut into sentences",
                Hint.of("%s lines takes each %s as it stands", Hint.option("split"), mayBeWrapped ? "line" : "cell"));
        return new SentenceCutter(language, counter);
    }

    /** Whether the user asks for sentences to be found, or for their clauses. */
    static boolean isAskedFor(ReadOptions options) {
        return options.split() == Split.SENTENCES || options.split() == Split.CLAUSES;
    }

    /** The option by which the user asks for other units than the file's own, or null. */
    static @Nullable String cuttingOption(ReadOptions options) {
        return isAskedFor(options) ? "split" : options.ngrams() != null ? "ngrams" : null;
    }

    /** Takes the lines of a text that starts with these. */
    RunningText runningText(List<String> sample) {
        return new RunningText(
                breaks, ProseDetector.wrapWidth(sample), (sentence, lineAt) -> counter.text(sentence, lineAt, null));
    }

    /** Each sentence gets the line and the id of the cell's row. */
    void cutCell(String cell, long line, @Nullable String id) {
        List<String> lines = cell.lines().toList();
        int width = lines.size() > 1 ? ProseDetector.wrapWidth(lines) : 0;
        RunningText text = new RunningText(breaks, width, (sentence, unused) -> counter.text(sentence, line, id));
        lines.forEach(part -> text.add(part, line));
        text.endParagraph();
    }
}

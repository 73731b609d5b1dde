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
        if (options.split() == Split.SENTENCES) {
            if (aligned) {
                throw new BadInputException(
                        "split",
                        "a text that is cut into sentences no longer matches its translation",
                        Hint.of("leave out %s", Hint.option("split")));
            }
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

    /** Takes the lines of a text that starts with these. */
    RunningText runningText(List<String> sample) {
        return new RunningText(
                breaks, ProseDetector.wrapWidth(sample), (sentence, line) -> counter.text(sentence, line, null));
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

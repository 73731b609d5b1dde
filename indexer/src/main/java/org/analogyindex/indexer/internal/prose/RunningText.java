package org.analogyindex.indexer.internal.prose;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.IntToLongFunction;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.core.internal.tokens.Normalization;

/** Joins lines into paragraphs and cuts those into sentences, each with the line on which it starts. */
public final class RunningText {
    /** A paragraph that grows past this is cut as far as it goes, so a book with no blank line is never held whole. */
    private static final int HELD = 1 << 16;

    private final SentenceBreaks breaks;
    private final int width;
    private final Sink sink;
    private final StringBuilder paragraph = new StringBuilder();
    /** Where each line of the paragraph starts in it. */
    private final IntList lineStarts = new IntArrayList();

    private long firstLine;
    private String lastLine = "";

    /** Takes sentences. */
    public interface Sink {
        /** {@code lineAt} gives the line of each place in the sentence, during this call only. */
        void accept(String sentence, IntToLongFunction lineAt);
    }

    /** {@code width} is that at which the text was wrapped, or 0 if a line is a paragraph unless it plainly runs on. */
    public RunningText(SentenceBreaks breaks, int width, Sink sink) {
        this.breaks = breaks;
        this.width = width;
        this.sink = sink;
    }

    /** Adds a line to a text. A space parts them, except after a word's hyphen and in the scripts that have none. */
    public static void join(StringBuilder text, String line) {
        if (!text.isEmpty() && !line.isEmpty()) {
            int last = text.codePointBefore(text.length());
            boolean hyphen = last == '-'
                    && text.length() > 1
                    && Character.isLetterOrDigit(text.charAt(text.length() - 2))
                    && !FullStops.followsOpenHyphen(line);
            text.append(hyphen || (isUnspaced(last) && isUnspaced(line.codePointAt(0))) ? "" : " ");
        }
        text.append(line);
    }

    /** Whether the character is Han, kana or their punctuation. */
    static boolean isUnspaced(int c) {
        return Character.isIdeographic(c) || (c >= '、' && c <= 'ヿ') || (c >= '！' && c <= '～');
    }

    /** Takes the next line. A blank one ends the paragraph. */
    public void add(String line, long number) {
        String text = Normalization.singleSpaced(line);
        if (text.isEmpty() || !runsOn(text)) {
            endParagraph();
        }
        if (!text.isEmpty()) {
            firstLine = paragraph.isEmpty() ? number : firstLine;
            join(paragraph, text);
            lineStarts.add(paragraph.length() - text.length());
            lastLine = line.stripTrailing();
            if (paragraph.length() > HELD) {
                cut(false);
            }
        }
    }

    /** Passes on all that is held. Call it after the last line too. */
    public void endParagraph() {
        if (!paragraph.isEmpty()) {
            cut(true);
        }
    }

    /** A short line is a heading or a paragraph's last, unless the next goes on in lower case. */
    private boolean runsOn(String next) {
        boolean lower = Character.isLowerCase(next.codePointAt(0));
        return width > 0
                ? lower || ProseDetector.isFull(lastLine, next, width)
                : lower
                        && !FinalMarks.endsSentence(lastLine)
                        && paragraph.chars().anyMatch(Character::isUpperCase);
    }

    /** The line that holds a place of the paragraph, given one that is no later. */
    private int lineOf(int place, int earlier) {
        int line = earlier;
        while (line + 1 < lineStarts.size() && lineStarts.getInt(line + 1) <= place) {
            line++;
        }
        return line;
    }

    /** Passes on the sentences. Unless the paragraph is whole, its last may go on, and is kept if it could still be one. */
    private void cut(boolean whole) {
        String text = paragraph.toString();
        int start = 0;
        int line = 0;
        for (int end : breaks.ends(text).toIntArray()) {
            line = lineOf(start, line);
            if (!whole && end == text.length() && end - start < HELD / 2) {
                break;
            }
            int from = start;
            int firstOfSentence = line;
            sink.accept(text.substring(start, end).strip(), at -> firstLine + lineOf(from + at, firstOfSentence));
            start = end;
        }
        paragraph.delete(0, start);
        lineStarts.removeElements(0, paragraph.isEmpty() ? lineStarts.size() : line);
        firstLine += line;
        for (int i = 0; i < lineStarts.size(); i++) {
            lineStarts.set(i, lineStarts.getInt(i) - start);
        }
    }
}

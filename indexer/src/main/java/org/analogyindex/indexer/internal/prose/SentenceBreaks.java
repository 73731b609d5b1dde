package org.analogyindex.indexer.internal.prose;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.tokens.FinalMarks;
import org.analogyindex.indexer.internal.tables.Languages;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the sentences of a paragraph end. ICU proposes the places by Unicode's rules, and those after an
 * abbreviation are dropped. ICU's own lists of abbreviations are not used: they also match the end of a longer word, and
 * so join about one German sentence in ten to the next. Not thread-safe.
 */
public final class SentenceBreaks {
    /** Unicode's rules run on from a full stop to a number that lower case follows, but a year starts many sentences. */
    private static final Pattern BEFORE_YEAR = Pattern.compile("\\. (?<=\\p{Ll}{3}\\. )(?=[12]\\d{3} )");

    /** They also run on from Greek's question mark, which is written as a semicolon, unless they are told the language. */
    private static final Pattern AFTER_SEMICOLON = Pattern.compile("[;\u037E][\"”»)]* ");

    private final BreakIterator icu;

    /** The language matters to the few that have stops of their own, such as Greek. */
    public SentenceBreaks(@Nullable String language) {
        this.icu = BreakIterator.getSentenceInstance(
                language == null ? ULocale.ROOT : new ULocale(Languages.canonical(Languages.tidy(language))));
    }

    /** The place after each sentence of a single-spaced paragraph. The last is the paragraph's length. */
    IntList ends(String paragraph) {
        IntList proposed = new IntArrayList();
        icu.setText(paragraph);
        for (int end; (end = icu.next()) != BreakIterator.DONE; ) {
            proposed.add(outsideQuotes(paragraph, end));
        }
        BEFORE_YEAR.matcher(paragraph).results().forEach(stop -> proposed.add(stop.end()));
        AFTER_SEMICOLON
                .matcher(paragraph)
                .results()
                .filter(mark -> FinalMarks.isFinalAt(paragraph, mark.start()))
                .forEach(mark -> proposed.add(mark.end()));
        proposed.unstableSort(null);

        boolean capitals = paragraph.chars().anyMatch(Character::isUpperCase);
        IntList ends = new IntArrayList();
        int start = 0;
        for (int end : proposed.toIntArray()) {
            if (end > start
                    && end < paragraph.length()
                    && startsSentence(paragraph, end, capitals)
                    && !FullStops.goesOn(paragraph, start, end)) {
                ends.add(end);
                start = end;
            }
        }
        ends.add(paragraph.length());
        return ends;
    }

    /**
     * Leaves each quote with its sentence. With no space to go by, ICU cuts after an opening one. It also cuts at the
     * space that French puts before a closing one; German opens with that mark, and no space after it.
     */
    private static int outsideQuotes(String text, int end) {
        if (end > 1
                && "「『（《“‘".indexOf(text.charAt(end - 1)) >= 0
                && (FinalMarks.WIDE + "」』”").indexOf(text.charAt(end - 2)) >= 0) {
            return end - 1;
        }
        boolean closes = text.startsWith("»", end)
                && (end + 1 == text.length() || !Character.isLetterOrDigit(text.charAt(end + 1)));
        return closes ? end + (text.startsWith(" ", end + 1) ? 2 : 1) : end;
    }

    /** No sentence starts within a link, or at the words after a speech, as in {@code "Why?" she asked}. */
    private static boolean startsSentence(String text, int at, boolean capitals) {
        int next = text.codePointAt(at);
        char last = text.charAt(at - 1);
        return !(last != ' ' && last < 0x80 && next < 0x80)
                && !(capitals && Character.isLowerCase(next))
                && ",;:.)".indexOf(next) < 0
                && !(last == '」' && next == 'と');
    }
}

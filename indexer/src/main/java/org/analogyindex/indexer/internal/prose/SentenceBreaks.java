package org.analogyindex.indexer.internal.prose;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Set;
import java.util.regex.Pattern;
import org.analogyindex.indexer.internal.tables.InputColumn;
import org.analogyindex.indexer.internal.tables.Languages;
import org.jspecify.annotations.Nullable;

/**
 * Finds where the sentences of a paragraph end. ICU proposes the places by Unicode's rules, and those after an
 * abbreviation are dropped. ICU's own lists of abbreviations are not used: they also match the end of a longer word, and
 * so join about one German sentence in ten to the next. Not thread-safe.
 */
public final class SentenceBreaks {
    /** Abbreviations that seldom end a sentence, and are no ordinary word in another of their languages. */
    private static final Set<String> ABBREVIATIONS =
            words("Mr Mrs Ms Messrs Dr Prof St Mt Ft Capt Col Gen Lt Sgt Maj Rev Hon"
                    + " Gov Sen Rep Pres vs cf viz e.g i.e U.S U.K U.N" // English
                    + " Hr Hl Hrsg Nr Mio Mrd bzw ca vgl sog ggf inkl evtl geb u.a z.B d.h v.a z.T" // German
                    + " Mme Mlle MM Mgr Ste av apr env" // French
                    + " Sr Sra Srta Dra Dña Av Sig Dott Avv" // Spanish, Italian
                    + " dhr mevr prof dr ul np tzw" // Dutch, Polish
                    + " проф акад ул св тов т.е");

    /** Abbreviations only where a number follows. */
    private static final Set<String> BEFORE_NUMBERS = words(
            "No no Nos Vol vol Fig fig pp Art art Abs Ch ch approx est" + " Jan Feb Mar Apr Aug Sep Sept Oct Nov Dec");

    /** A German ordinal is a number with a full stop. It is known by its article, or by what it counts. */
    private static final Pattern ARTICLE =
            Pattern.compile("(?i)[aiv]o?m|zu[mr]|beim|ins|d(e[mnrs]|ie|as)|(sein|ihr|ein)e?[mnrs]?|bis|und");

    private static final Set<String> COUNTED = words(
            "Januar Februar März April Mai Juni Juli August September Oktober November Dezember Jahrhundert Jahrhunderts");

    /** Unicode's rules run on from a full stop to a number that lower case follows, but a year starts many sentences. */
    private static final Pattern BEFORE_YEAR = Pattern.compile("\\. (?<=\\p{Ll}{3}\\. )(?=[12]\\d{3} )");

    private static final int LONGEST_WORD = 16;

    private final BreakIterator icu;

    /** The language matters to the few that have stops of their own, such as Greek's question mark. */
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
        proposed.unstableSort(null);

        boolean capitals = paragraph.chars().anyMatch(Character::isUpperCase);
        IntList ends = new IntArrayList();
        int start = 0;
        for (int end : proposed.toIntArray()) {
            if (end > start
                    && end < paragraph.length()
                    && startsSentence(paragraph, end, capitals)
                    && !endsInAbbreviation(paragraph, start, end)) {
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
        if (end > 1 && "「『（《“‘".indexOf(text.charAt(end - 1)) >= 0 && "。！？」』”".indexOf(text.charAt(end - 2)) >= 0) {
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

    private static boolean endsInAbbreviation(String text, int start, int end) {
        if (!text.startsWith(". ", end - 2)) {
            return false;
        }
        String word = wordBefore(text, end - 2);
        int wordStart = end - 2 - word.length();
        if (InputColumn.isNumber(word) && word.length() <= 3) {
            return wordStart == start // the number of a list's item
                    || ARTICLE.matcher(wordBefore(text, wordStart - 1)).matches()
                    || COUNTED.contains(text.substring(end, Math.min(text.length(), end + LONGEST_WORD))
                            .split("\\P{L}", 2)[0]);
        }
        return ABBREVIATIONS.contains(word)
                || (BEFORE_NUMBERS.contains(word) && Character.isDigit(text.charAt(end)))
                || (word.length() == 1 && isInitial(word.charAt(0)));
    }

    /** Whether a lone letter before a full stop is short for a word, as in "J. Smith" and "z. B.", but not "so do I." */
    private static boolean isInitial(char letter) {
        return Character.isUpperCase(letter)
                ? letter != 'I'
                : letter >= 'a' && letter <= 'z' && "aeiouy".indexOf(letter) < 0;
    }

    /** The word that ends at that place, without any opening quote or bracket. */
    private static String wordBefore(String text, int end) {
        int start = Math.max(0, end);
        while (start > 0 && end - start < LONGEST_WORD && " \"“„«([_—".indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        String word = text.substring(start, Math.max(0, end));
        int dash = word.lastIndexOf("--");
        return dash >= 0 ? word.substring(dash + 2) : word.replaceFirst("^['‘]", "");
    }

    private static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }
}

package org.analogyindex.cli.internal;

import java.util.List;
import java.util.Locale;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Span;

/** Writes results for people. What differs is in colour on a terminal, and in [brackets] elsewhere. */
public final class ResultText {
    private static final String REMOVED = "\u001B[1;31m";
    private static final String ADDED = "\u001B[1;32m";
    private static final String BOLD = "\u001B[1m";
    private static final String RESET = "\u001B[0m";

    private final Differences differences;
    private final boolean colour;

    public ResultText(Terminal terminal, Tokenizer tokenizer) {
        differences = new Differences(tokenizer);
        colour = terminal.hasColour();
    }

    /** {@code A : B}, with their differences marked. */
    public String ratio(String a, String b) {
        return marked(differences.before(a, b), REMOVED) + " : " + marked(differences.after(a, b), ADDED);
    }

    /** {@code A : B :: C : D}, with the differences of each ratio marked. */
    public String analogy(Analogy analogy) {
        return ratio(analogy.a(), analogy.b()) + " :: " + ratio(analogy.c(), analogy.d());
    }

    /** A user's text, made to stand out. */
    public String strong(String text) {
        return colour ? BOLD + Terminal.plain(text) + RESET : Terminal.plain(text);
    }

    /** A number with its noun, such as "1 analogy" or "2,010 analogies". */
    public static String count(long number, String one, String many) {
        return number(number) + " " + (number == 1 ? one : many);
    }

    /** A number with commas between thousands. */
    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** The line that tells that a result holds only under a mask. */
    public static String underMask(String mask) {
        return "Matched under the mask " + mask
                + ": masked tokens count as equal, and the original sentences are shown.";
    }

    /** A text as one argument of a shell command. */
    public static String shellWord(String text) {
        String plain = Terminal.plain(text);
        if (plain.matches("[\\w./:@%+=,-]+")) {
            return plain;
        }
        return plain.matches("[^\"$`\\\\!]*") ? '"' + plain + '"' : "'" + plain.replace("'", "'\\''") + "'";
    }

    private String marked(List<Span> spans, String style) {
        StringBuilder text = new StringBuilder();
        for (Span span : spans) {
            String plain = Terminal.visible(span.text());
            text.append(!span.changed() ? plain : colour ? style + plain + RESET : "[" + plain + "]");
        }
        return text.toString();
    }
}

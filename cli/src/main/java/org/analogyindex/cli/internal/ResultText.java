package org.analogyindex.cli.internal;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.text.Differences;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Span;

/** Writes results for people. What differs is in colour on a terminal, and in [brackets] elsewhere. Thread-safe. */
public final class ResultText {
    private static final String REMOVED = "\u001B[1;31m";
    private static final String ADDED = "\u001B[1;32m";
    private static final String BOLD = "\u001B[1m";
    private static final String FAINT = "\u001B[2m";
    private static final String RESET = "\u001B[0m";
    private static final int RATIOS_KEPT = 1 << 15;

    private final Differences differences;
    private final boolean colour;
    private final Map<Cluster.Pair, String> recentRatios = new ConcurrentHashMap<>();

    public ResultText(Terminal terminal, StoredIndex index) {
        this(terminal, index.ids().tokenizer());
    }

    public ResultText(Terminal terminal, Tokenizer tokenizer) {
        differences = new Differences(tokenizer);
        colour = terminal.hasColour();
    }

    /** {@code A : B}, with their differences marked. */
    public String ratio(String a, String b) {
        Differences.MarkedPair pair = differences.marked(a, b);
        StringBuilder text = new StringBuilder(a.length() + b.length() + 32);
        append(text, pair.a(), REMOVED);
        append(text.append(" : "), pair.b(), ADDED);
        return text.toString();
    }

    /** The same for a pair that is likely to come again, as those of a large class do thousands of times. */
    public String recurringRatio(Cluster.Pair pair) {
        if (recentRatios.size() >= RATIOS_KEPT) {
            recentRatios.clear();
        }
        return recentRatios.computeIfAbsent(pair, unused -> ratio(pair.a(), pair.b()));
    }

    /** {@code A : B :: C : D}, with the differences of each ratio marked, and any translations below. */
    public String analogy(Analogy analogy) {
        return recurringRatio(new Cluster.Pair(analogy.a(), analogy.b())) + " :: "
                + recurringRatio(new Cluster.Pair(analogy.c(), analogy.d())) + translated(analogy.translations());
    }

    /** A further line for the ratio that starts at an analogy's term 0 or 2, if it has translations. */
    public String translatedRatio(Analogy analogy, int first) {
        return analogy.translations().isEmpty()
                ? ""
                : translated(analogy.translations().subList(first, first + 2));
    }

    /** A further line with the translations of a sentence, a ratio or an analogy, or nothing if there are none. */
    public String translated(List<List<String>> terms) {
        if (terms.isEmpty() || terms.stream().allMatch(List::isEmpty)) {
            return "";
        }
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < terms.size(); i++) {
            line.append(i == 0 ? "" : i == 2 ? " :: " : " : ");
            line.append(terms.get(i).isEmpty() ? "—" : Terminal.plain(Tables.joined(terms.get(i))));
        }
        return "\n       " + (colour ? FAINT + line + RESET : line);
    }

    /** A user's text, made to stand out. */
    public String strong(String text) {
        return colour ? BOLD + Terminal.plain(text) + RESET : Terminal.plain(text);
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

    private void append(StringBuilder text, List<Span> spans, String style) {
        for (Span span : spans) {
            String plain = Terminal.visible(span.text());
            if (span.changed()) {
                text.append(colour ? style : "[").append(plain).append(colour ? RESET : "]");
            } else {
                text.append(plain);
            }
        }
    }
}

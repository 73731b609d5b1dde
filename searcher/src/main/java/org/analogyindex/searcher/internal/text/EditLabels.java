package org.analogyindex.searcher.internal.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.analogyindex.core.internal.tokens.Mask;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;

/**
 * Writes the label of an edit, such as {@code in → through}, so that it reads as text and can be given back as a query.
 * Whatever a query would take for syntax gets a backslash.
 */
public final class EditLabels {
    /** The whole label of an edit that changes no counts. */
    public static final String REORDERING = "reordering";

    /** What follows a label if other tokens move. */
    public static final String AND_REORDERING = " (and reordering)";

    /** The characters that a backslash makes literal. */
    public static final String ESCAPABLE = "\\*→…␣∅>-[(";

    private static final String ALWAYS_ESCAPED = "\\*→…␣∅";

    private EditLabels() {}

    /** A token or a part of one, as a label shows it. */
    public static String escape(String text) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            escaped.append(ALWAYS_ESCAPED.indexOf(c) >= 0 ? "\\" : "").append(c);
        }
        return escaped.toString();
    }

    /** One side of a label: the chosen tokens of a text, with {@code …} where others stand between them. */
    static String side(Tokenizer tokenizer, String text, List<String> tokens, BitSet chosen) {
        if (chosen.cardinality() == 1 && tokens.get(chosen.nextSetBit(0)).equals("…")) {
            return "…"; // Alone, it cannot be taken for a gap.
        }
        boolean characters = tokenizer.scheme() == Scheme.CHAR;
        List<String> runs = new ArrayList<>();
        for (int first = chosen.nextSetBit(0); first >= 0; ) {
            int end = chosen.nextClearBit(first);
            List<String> run = tokens.subList(first, end);
            boolean mayTouch = tokenizer.scheme() == Scheme.WORD && run.size() > 1;
            runs.add(
                    characters
                            ? escape(String.join("", run)).replace(' ', '␣')
                            : escape(String.join(" ", mayTouch ? words(tokenizer, text, run, first) : run)));
            first = chosen.nextSetBit(end);
        }
        String side = runs.isEmpty() ? "∅" : String.join(characters ? "…" : " … ", runs);
        String unlikeSuffix = side.replace("(and reordering)", "\\(and reordering)");
        return tokenizer.mask() == null ? unlikeSuffix : unlikeSuffix.replace("[ ]", "\\[ ]");
    }

    /** Joins the tokens of a run that touch in the text, as those of ください do, if they would be cut apart the same way. */
    private static List<String> words(Tokenizer tokenizer, String text, List<String> run, int first) {
        int[] bounds = tokenizer.locate(Normalization.singleSpaced(text));
        List<String> words = new ArrayList<>();
        for (int start = 0, end = 1; end <= run.size(); end++) {
            boolean touches = end < run.size()
                    && bounds[2 * (first + end)] > 0
                    && bounds[2 * (first + end) - 1] == bounds[2 * (first + end)]
                    && !run.get(end - 1).equals(Mask.LABEL)
                    && !run.get(end).equals(Mask.LABEL);
            if (!touches) {
                List<String> touching = run.subList(start, end);
                String joined = String.join("", touching);
                words.addAll(
                        touching.size() > 1
                                        && tokenizer
                                                .withAnalyses(null)
                                                .tokens(joined)
                                                .equals(touching)
                                ? List.of(joined)
                                : touching);
                start = end;
            }
        }
        return words;
    }
}

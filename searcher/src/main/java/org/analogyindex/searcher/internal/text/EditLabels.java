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

    private EditLabels() {}

    /** A token or a part of one, as a label shows it. */
    public static String escape(String text) {
        String escaped = text;
        for (int i = text.length() - 1; i >= 0; i--) {
            char c = text.charAt(i);
            if (c == '\\' || c == '*' || c == '→' || c == '…' || c == '␣' || c == '∅') {
                escaped = escaped.substring(0, i) + '\\' + escaped.substring(i);
            }
        }
        return escaped;
    }

    /** One side of a label: the chosen tokens of a text, with {@code …} where others stand between them. */
    static String side(Tokenizer tokenizer, String text, List<String> tokens, BitSet chosen) {
        if (chosen.isEmpty()) {
            return "∅";
        } else if (chosen.cardinality() == 1 && tokens.get(chosen.nextSetBit(0)).equals("…")) {
            return "…"; // Alone, it cannot be taken for a gap.
        }
        boolean characters = tokenizer.scheme() == Scheme.CHAR;
        StringBuilder runs = new StringBuilder();
        for (int first = chosen.nextSetBit(0); first >= 0; ) {
            int end = chosen.nextClearBit(first);
            List<String> run = tokens.subList(first, end);
            boolean mayTouch = tokenizer.scheme() == Scheme.WORD && run.size() > 1;
            String gap = characters ? "…" : " … ";
            String before = first == chosen.nextSetBit(0) ? "" : gap;
            for (String word : mayTouch ? words(tokenizer, text, run, first) : run) {
                runs.append(before).append(characters ? escape(word).replace(' ', '␣') : escape(word));
                before = characters ? "" : " ";
            }
            first = chosen.nextSetBit(end);
        }
        String unlikeSuffix = runs.toString().replace("(and reordering)", "\\(and reordering)");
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

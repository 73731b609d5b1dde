package org.analogyindex.searcher.internal.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.analogyindex.core.internal.tokens.Alignment;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.Span;

/** Describes the differences between raw texts, as one tokenizer sees them. Thread-safe. */
public record Differences(Tokenizer tokenizer) {
    /** Two texts, each cut into what the other has too and what it lacks. */
    public record MarkedPair(List<Span> a, List<Span> b) {}

    /** The edit that turns one text into another. */
    public Edit edit(String from, String to) {
        return edit(from, to, EditLabels.AND_REORDERING);
    }

    /** The same, but the label names only the change of counts, and so fits every pair that has it. */
    public Edit editOfCounts(String from, String to) {
        return edit(from, to, "");
    }

    private Edit edit(String from, String to, String ifMoved) {
        List<String> x = tokenizer.tokens(from);
        List<String> y = tokenizer.tokens(to);
        Alignment alignment = Alignment.of(x, y);
        BitSet removed = alignment.deleted();
        BitSet added = alignment.inserted();
        int distance = removed.cardinality() + added.cardinality();
        boolean moves = cancelMoves(x, removed, y, added);
        String label = removed.isEmpty() && added.isEmpty()
                ? EditLabels.REORDERING
                : EditLabels.side(tokenizer, from, x, removed) + " → " + EditLabels.side(tokenizer, to, y, added)
                        + (moves ? ifMoved : "");
        return new Edit(label, chosen(x, removed), chosen(y, added), distance);
    }

    private static List<String> chosen(List<String> tokens, BitSet positions) {
        String[] chosen = new String[positions.cardinality()];
        for (int i = 0, at = positions.nextSetBit(0); at >= 0; at = positions.nextSetBit(at + 1)) {
            chosen[i++] = tokens.get(at);
        }
        return List.of(chosen);
    }

    /** The two texts of a ratio, single-spaced, each with what the other lacks marked. */
    public MarkedPair marked(String a, String b) {
        if (tokenizer.scheme() == Scheme.MORPH) {
            // A feature has no place in the text, and one that changes by agreement may leave its word as it was.
            return new Differences(tokenizer.withScheme(Scheme.WORD)).marked(a, b);
        }
        Tokenizer.Located x = tokenizer.located(a);
        Tokenizer.Located y = tokenizer.located(b);
        Alignment alignment = Alignment.of(x.tokens(), y.tokens());
        return new MarkedPair(spans(x, alignment.deleted()), spans(y, alignment.inserted()));
    }

    private static List<Span> spans(Tokenizer.Located text, BitSet changed) {
        String written = text.written();
        int[] bounds = text.bounds();
        List<Span> spans = new ArrayList<>();
        int done = 0;
        for (int first = changed.nextSetBit(0); first >= 0; ) {
            int end = changed.nextClearBit(first);
            addSpan(spans, written.substring(done, bounds[2 * first]), false);
            done = bounds[2 * end - 1];
            addSpan(spans, written.substring(bounds[2 * first], done), true);
            first = changed.nextSetBit(end);
        }
        addSpan(spans, written.substring(done), false);
        return spans;
    }

    private static void addSpan(List<Span> spans, String text, boolean changed) {
        if (!text.isEmpty()) {
            spans.add(new Span(text, changed));
        }
    }

    /** A token that is deleted in one place and inserted in another has only moved. Returns whether any has. */
    private static boolean cancelMoves(List<String> x, BitSet removed, List<String> y, BitSet added) {
        boolean moves = false;
        for (int i = removed.nextSetBit(0); i >= 0; i = removed.nextSetBit(i + 1)) {
            int j = added.nextSetBit(0);
            while (j >= 0 && !y.get(j).equals(x.get(i))) {
                j = added.nextSetBit(j + 1);
            }
            if (j >= 0) {
                removed.clear(i);
                added.clear(j);
                moves = true;
            }
        }
        return moves;
    }
}

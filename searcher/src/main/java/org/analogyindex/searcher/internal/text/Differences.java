package org.analogyindex.searcher.internal.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.core.internal.tokens.Tokenizer;
import org.analogyindex.searcher.result.Edit;
import org.analogyindex.searcher.result.Span;

/** Describes the differences between raw texts, as one tokenizer sees them. Thread-safe. */
public record Differences(Tokenizer tokenizer) {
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
        return new Edit(
                label,
                removed.stream().mapToObj(x::get).toList(),
                added.stream().mapToObj(y::get).toList(),
                distance);
    }

    /** The first text of a ratio, single-spaced, with what the second lacks marked. */
    public List<Span> before(String from, String to) {
        return spans(
                from, Alignment.of(tokenizer.tokens(from), tokenizer.tokens(to)).deleted());
    }

    /** The second text of a ratio, single-spaced, with what the first lacks marked. */
    public List<Span> after(String from, String to) {
        return spans(
                to, Alignment.of(tokenizer.tokens(from), tokenizer.tokens(to)).inserted());
    }

    private List<Span> spans(String text, BitSet changed) {
        String written = Normalization.singleSpaced(text);
        int[] bounds = tokenizer.locate(written);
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

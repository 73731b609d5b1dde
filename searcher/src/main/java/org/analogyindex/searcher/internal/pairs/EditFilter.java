package org.analogyindex.searcher.internal.pairs;

import java.util.List;
import java.util.regex.Pattern;
import org.analogyindex.searcher.pairs.EditQuery;

/** The conditions of a query on an edit, other than its patterns. */
record EditFilter(List<EditSide> adds, List<EditSide> removes, int maxTokens, boolean punctuation) {
    /** Spaces count too, as does the mark with which a sub-word piece starts a word. */
    private static final Pattern PUNCTUATION = Pattern.compile("[\\p{P}\\p{Punct} ▁～]+");

    static EditFilter of(EditQuery query, EditSyntax syntax) {
        return new EditFilter(
                query.adds().stream().map(part -> syntax.part(part, "adds")).toList(),
                query.removes().stream()
                        .map(part -> syntax.part(part, "removes"))
                        .toList(),
                query.maxTokens(),
                query.punctuation());
    }

    boolean accepts(Difference edit) {
        return edit.size() <= maxTokens
                && holdsAny(edit.added(), adds)
                && holdsAny(edit.removed(), removes)
                && (punctuation || edit.isZero() || !isPunctuation(edit.removed()) || !isPunctuation(edit.added()));
    }

    private static boolean holdsAny(List<String> tokens, List<EditSide> parts) {
        return parts.isEmpty() || parts.stream().anyMatch(part -> part.isIn(tokens));
    }

    private static boolean isPunctuation(List<String> tokens) {
        return tokens.stream().allMatch(token -> PUNCTUATION.matcher(token).matches());
    }
}

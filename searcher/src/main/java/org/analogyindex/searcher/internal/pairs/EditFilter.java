package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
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

    boolean accepts(TokenEdit edit, TokenTable tokens) {
        if (edit.size() > maxTokens) {
            return false;
        }
        List<String> removed = tokens.texts(edit.removed());
        List<String> added = tokens.texts(edit.added());
        return gainsAny(removed, added, adds, removes)
                && gainsAny(added, removed, removes, adds)
                && (punctuation || edit.isZero() || !isPunctuation(removed) || !isPunctuation(added));
    }

    /** What it can see in a token. Tokens with equal traits can stand for each other in an edit, and most have none. */
    Function<String, List<Object>> traits() {
        List<EditSide> parts = Stream.concat(adds.stream(), removes.stream()).toList();
        Set<String> named =
                parts.stream().flatMap(part -> part.tokens().stream()).collect(Collectors.toSet());
        List<TokenPattern> kinds = parts.stream()
                .filter(EditSide::namesAKind)
                .map(part -> part.patterns().get(0))
                .toList();
        return token -> {
            List<Object> traits = new ArrayList<>();
            if (named.contains(token)) {
                traits.add(token);
            }
            for (TokenPattern kind : kinds) {
                if (kind.stemOf(token) != null) {
                    traits.add(kind);
                }
            }
            if (!punctuation && PUNCTUATION.matcher(token).matches()) {
                traits.add(PUNCTUATION);
            }
            return traits;
        };
    }

    /**
     * Whether the edit adds one of the parts. It must leave more tokens of a kind than there were, so {@code can't →
     * don't} adds no {@code *n't}, unless the query asks for that kind to go as well.
     */
    private static boolean gainsAny(
            List<String> going, List<String> coming, List<EditSide> parts, List<EditSide> opposite) {
        return parts.isEmpty()
                || parts.stream()
                        .anyMatch(part -> part.isIn(coming)
                                && (!part.namesAKind()
                                        || opposite.contains(part)
                                        || part.fitting(coming) > part.fitting(going)));
    }

    private static boolean isPunctuation(List<String> tokens) {
        return tokens.stream().allMatch(token -> PUNCTUATION.matcher(token).matches());
    }
}

package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.core.internal.Multisets;

/** What goes or what comes in an edit that a user wrote: fixed tokens, and tokens with a star. */
record EditSide(List<String> tokens, List<TokenPattern> patterns) {
    static final EditSide NOTHING = new EditSide(List.of(), List.of());
    static final EditSide ANY_TOKEN = new EditSide(List.of(), List.of(new TokenPattern("", "")));

    int size() {
        return tokens.size() + patterns.size();
    }

    /** Its tokens when each star stands for this text. */
    List<String> with(String stem) {
        if (patterns.isEmpty()) {
            return tokens;
        }
        List<String> all = new ArrayList<>(tokens);
        for (TokenPattern pattern : patterns) {
            all.add(pattern.with(stem));
        }
        return all;
    }

    /** What is left of it once all that the other side also has is taken away. */
    EditSide without(EditSide other) {
        return new EditSide(Multisets.minus(tokens, other.tokens), Multisets.minus(patterns, other.patterns));
    }

    /** Whether these tokens hold its own, and a further one for its star. It must have one star at most. */
    boolean isIn(List<String> others) {
        List<String> rest = Multisets.minus(others, tokens);
        return rest.size() == others.size() - tokens.size()
                && (patterns.isEmpty()
                        || rest.stream().anyMatch(token -> patterns.get(0).stemOf(token) != null));
    }

    /** Whether its star has fixed text beside it, so that it names a kind of token, as {@code *n't} does. */
    boolean namesAKind() {
        return !patterns.isEmpty() && patterns.get(0).fixedLength() > 0;
    }

    /** How many of these tokens its star fits. It must have one. */
    long fitting(List<String> others) {
        return others.stream()
                .filter(token -> patterns.get(0).stemOf(token) != null)
                .count();
    }
}

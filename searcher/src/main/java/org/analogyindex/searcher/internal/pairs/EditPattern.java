package org.analogyindex.searcher.internal.pairs;

import java.util.Comparator;
import java.util.stream.Stream;
import org.analogyindex.searcher.internal.ids.TokenEdit;
import org.analogyindex.searcher.internal.ids.TokenTable;
import org.jspecify.annotations.Nullable;

/** An edit in which every star stands for the same non-empty text. With no star it is one exact edit. */
record EditPattern(EditSide removed, EditSide added) {
    /** The pattern of two sides, in which what is on both cancels. */
    static EditPattern of(EditSide from, EditSide to) {
        return new EditPattern(from.without(to), to.without(from));
    }

    int size() {
        return removed.size() + added.size();
    }

    /** Whether it swaps one word for another with a different ending, and does nothing else. */
    boolean changesAnEnding() {
        return size() == 2
                && Stream.of(removed, added)
                        .allMatch(side -> side.patterns().size() == 1
                                && side.patterns().get(0).prefix().isEmpty());
    }

    /** The starred token that the fewest tokens are likely to fit, or null if the edit is exact. */
    @Nullable
    TokenPattern narrowest() {
        return Stream.concat(removed.patterns().stream(), added.patterns().stream())
                .max(Comparator.comparingInt(TokenPattern::fixedLength))
                .orElse(null);
    }

    /**
     * The edit in which the stars stand for this text. It is null if the index lacks one of its tokens, or if tokens
     * cancel, as they do for "tea" in {@code tea>*}, since that is another kind of edit.
     */
    @Nullable
    TokenEdit with(String stem, TokenTable tokens) {
        TokenEdit edit = TokenEdit.between(tokens.ids(removed.with(stem)), tokens.ids(added.with(stem)));
        return edit.size() == size() && tokens.hasAll(edit.removed()) && tokens.hasAll(edit.added()) ? edit : null;
    }
}

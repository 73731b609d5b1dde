package org.analogyindex.searcher.pairs;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.jspecify.annotations.Nullable;

/**
 * Which edits to list, or whose pairs. An edit must meet each condition that is set, and any one entry of a list will do.
 *
 * <pre>{@code
 * index.pairs(EditQuery.of("tea>coffee"));
 * index.pairs(EditQuery.ANY.withPhenomenon(Phenomenon.NEGATION));
 * index.edits(EditQuery.ANY.withAdds(List.of("not", "*n't")));
 * }</pre>
 *
 * @param edits exact edits such as {@code >not}, labels, or patterns such as {@code tea>*} and {@code *y>*ies}
 * @param adds what the edit must add, such as {@code not} or {@code *n't}
 * @param removes what it must remove
 * @param maxTokens the most tokens that it removes and adds together. A query by {@code adds} or {@code removes} alone
 *     never looks further than {@link #SMALL_EDIT}.
 * @param punctuation whether to keep edits of punctuation alone
 * @param phenomenon the one point of grammar in which the two sentences differ. It needs an index with a lexicon.
 * @param sentence an indexed sentence that is the first of each pair. With no {@code edits}, the other is at most {@link
 *     #SMALL_EDIT} tokens away.
 */
@RecordBuilder
public record EditQuery(
        List<String> edits,
        List<String> adds,
        List<String> removes,
        int maxTokens,
        boolean punctuation,
        @Nullable Phenomenon phenomenon,
        @Nullable String sentence)
        implements EditQueryBuilder.With {
    /** The most tokens in an edit that is found by what it adds or removes alone. */
    public static final int SMALL_EDIT = 4;

    /** No condition. */
    public static final EditQuery ANY =
            new EditQuery(List.of(), List.of(), List.of(), Integer.MAX_VALUE, true, null, null);

    private static final int MOST_ENTRIES = 100;

    public EditQuery {
        edits = entries("edit", edits);
        adds = entries("adds", adds);
        removes = entries("removes", removes);
        Limits.requireRange("max_tokens", maxTokens, 1, Integer.MAX_VALUE);
    }

    /** A query with no phenomenon and no sentence. */
    public EditQuery(List<String> edits, List<String> adds, List<String> removes, int maxTokens, boolean punctuation) {
        this(edits, adds, removes, maxTokens, punctuation, null, null);
    }

    /** One edit, label or pattern. */
    public static EditQuery of(String edit) {
        return ANY.withEdits(List.of(edit));
    }

    /** Whether it names an edit, a part of one, a phenomenon or a sentence. One that does not has edits to list, but no pairs. */
    public boolean hasPattern() {
        return !edits.isEmpty() || !adds.isEmpty() || !removes.isEmpty() || phenomenon != null || sentence != null;
    }

    private static List<String> entries(String parameter, List<String> given) {
        if (given.size() > MOST_ENTRIES) {
            throw new BadInputException(
                    parameter,
                    given.size() + " patterns are too many for one query",
                    Hint.of("give %s at most %s times", Hint.option(parameter), MOST_ENTRIES));
        }
        return List.copyOf(given);
    }
}

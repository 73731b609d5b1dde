package org.analogyindex.searcher.pairs;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;

/**
 * Which edits to list, or whose pairs. An edit must meet each condition that is set, and any one entry of a list will do.
 *
 * <pre>{@code
 * index.pairs(EditQuery.of("tea>coffee"));
 * index.edits(EditQuery.ANY.withAdds(List.of("not", "*n't")));
 * }</pre>
 *
 * @param edits exact edits such as {@code >not}, labels, or patterns such as {@code tea>*} and {@code *y>*ies}
 * @param adds what the edit must add, such as {@code not} or {@code *n't}
 * @param removes what it must remove
 * @param maxTokens the most tokens that it removes and adds together. A query by {@code adds} or {@code removes} alone
 *     never looks further than {@link #SMALL_EDIT}.
 * @param punctuation whether to keep edits of punctuation alone
 */
@RecordBuilder
public record EditQuery(List<String> edits, List<String> adds, List<String> removes, int maxTokens, boolean punctuation)
        implements EditQueryBuilder.With {
    /** The most tokens in an edit that is found by what it adds or removes alone. */
    public static final int SMALL_EDIT = 4;

    /** No condition. */
    public static final EditQuery ANY = new EditQuery(List.of(), List.of(), List.of(), Integer.MAX_VALUE, true);

    private static final int MOST_ENTRIES = 100;

    public EditQuery {
        edits = entries("edit", edits);
        adds = entries("adds", adds);
        removes = entries("removes", removes);
        Limits.requireRange("max_tokens", maxTokens, 1, Integer.MAX_VALUE);
    }

    /** One edit, label or pattern. */
    public static EditQuery of(String edit) {
        return ANY.withEdits(List.of(edit));
    }

    /** Whether it says what an edit is, adds or removes. One that does not has edits to list, but no pairs. */
    public boolean hasPattern() {
        return !edits.isEmpty() || !adds.isEmpty() || !removes.isEmpty();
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

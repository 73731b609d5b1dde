package org.analogyindex.searcher.generate;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Hint;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.searcher.pairs.EditQuery;
import org.jspecify.annotations.Nullable;

/**
 * Which new sentences to make. Start from {@link #DEFAULT}.
 *
 * @param edits the edits to make. With no pattern they are all small ones, both ways.
 * @param from the sentences to make them in, or null for those of the corpus
 * @param attestedNgrams the corpus must have each run of so many words that an edit makes
 * @param translated whether to make only sentences whose translation can be made too, by an analogy of translations
 * @param perEdit the most sentences that one swap of words may make
 */
@RecordBuilder
public record GenerateQuery(
        EditQuery edits, @Nullable List<String> from, int attestedNgrams, boolean translated, int perEdit)
        implements GenerateQueryBuilder.With {
    /** The bounds of {@code attestedNgrams}. */
    public static final int SHORTEST_NGRAM = 3;

    public static final int LONGEST_NGRAM = 6;

    /** All that the corpus gives. */
    public static final GenerateQuery DEFAULT =
            new GenerateQuery(EditQuery.ANY, null, SHORTEST_NGRAM, false, Integer.MAX_VALUE);

    public GenerateQuery {
        from = from == null ? null : List.copyOf(from);
        if (translated && from != null) {
            throw new BadInputException(
                    "translated",
                    "sentences that you give have no translations",
                    Hint.of("leave out %s or %s", Hint.option("translated"), Hint.option("from")));
        }
        Limits.requireRange("attested_ngrams", attestedNgrams, SHORTEST_NGRAM, LONGEST_NGRAM);
        Limits.requireRange("per_edit", perEdit, 1, Integer.MAX_VALUE);
    }
}

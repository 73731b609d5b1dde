package org.analogyindex.searcher.internal.parameter;

import java.util.List;
import org.analogyindex.searcher.pairs.EditQuery;
import org.analogyindex.searcher.pairs.Phenomenon;

/** The parameters of {@code pairs} and {@code edits}. */
public final class EditParameters {
    private static final Parameter<List<String>> EDIT = Parameter.of(
                    "edit",
                    Domain.texts("EDIT"),
                    "What goes > what comes: \"tea>coffee\", \">not\", \"tea>*\" (any token), \"*y>*ies\" (* is the same"
                            + " text), or a label. Repeat it for any of several.")
            .withExample(List.of("don't>*"));
    private static final Parameter<List<String>> ADDS = Parameter.of(
                    "adds",
                    Domain.texts("TOKEN"),
                    "Edits that add this, such as not or \"*n't\": of up to four tokens, unless an edit is given."
                            + " Repeat it for any of several.")
            .withExample(List.of("didn't"));
    private static final Parameter<List<String>> REMOVES = Parameter.of(
                    "removes", Domain.texts("TOKEN"), "The same, for what an edit removes.")
            .withExample(List.of("don't"));
    private static final Parameter<Integer> MAX_TOKENS = Parameter.of(
                    "max_tokens", Domain.atLeast(1), "The most tokens that an edit removes and adds together.")
            .withExample(2);
    private static final Parameter<Boolean> NO_PUNCTUATION =
            Parameter.flag("no_punctuation", "Leave out edits of punctuation alone.");

    /** The choice of edits. */
    public static final QueryParameters<EditQuery> QUERY = QueryParameters.from(EditQuery.ANY)
            .with(EditQuery::withEdits, EDIT)
            .with(EditQuery::withAdds, ADDS)
            .with(EditQuery::withRemoves, REMOVES)
            .with(EditQuery::withMaxTokens, MAX_TOKENS)
            .with((query, leftOut) -> query.withPunctuation(!leftOut), NO_PUNCTUATION);

    private static final Parameter<Phenomenon> PHENOMENON = Parameter.of(
                    "phenomenon",
                    Domain.oneOf(List.of(Phenomenon.values())),
                    "Only pairs that differ in this and nothing else, the unmarked sentence first.")
            .withExample(Phenomenon.TENSE);
    private static final Parameter<String> OF = Parameter.of(
                    "of", Domain.SENTENCE, "Only the pairs of this sentence, the smallest edit first.")
            .withExample("I don't understand this sentence.");

    /** The choice of edits, or of a phenomenon. */
    public static final QueryParameters<EditQuery> WITH_PHENOMENON = QUERY.with(EditQuery::withPhenomenon, PHENOMENON);

    /** All that {@code pairs} and {@code edits} take: the choice of edits, and of pairs. */
    public static final QueryParameters<EditQuery> PAIRS = WITH_PHENOMENON.with(EditQuery::withSentence, OF);

    private EditParameters() {}
}

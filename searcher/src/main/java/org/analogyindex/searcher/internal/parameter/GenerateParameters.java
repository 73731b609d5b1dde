package org.analogyindex.searcher.internal.parameter;

import org.analogyindex.searcher.generate.GenerateQuery;

/** The parameters of {@code generate}, beside its edits. Each front end takes seed sentences in its own way. */
public final class GenerateParameters {
    private static final Parameter<Integer> ATTESTED_NGRAMS = Parameter.of(
                    "attested_ngrams",
                    Domain.between(GenerateQuery.SHORTEST_NGRAM, GenerateQuery.LONGEST_NGRAM),
                    "The corpus must have each new run of so many words. More gives fewer sentences.")
            .withDefault(GenerateQuery.DEFAULT.attestedNgrams());
    private static final Parameter<Boolean> TRANSLATED = Parameter.flag(
            "translated", "Make pairs of a sentence and its translation, by an analogy in each language.");
    private static final Parameter<Integer> PER_EDIT = Parameter.of(
                    "per_edit", Domain.atLeast(1), "The most sentences of one edit, for a varied set.")
            .withExample(100);

    public static final QueryParameters<GenerateQuery> QUERY = QueryParameters.from(GenerateQuery.DEFAULT)
            .with(GenerateQuery::withAttestedNgrams, ATTESTED_NGRAMS)
            .with(GenerateQuery::withTranslated, TRANSLATED)
            .with(GenerateQuery::withPerEdit, PER_EDIT);

    private GenerateParameters() {}
}

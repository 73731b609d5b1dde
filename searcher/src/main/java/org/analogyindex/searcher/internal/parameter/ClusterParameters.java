package org.analogyindex.searcher.internal.parameter;

import org.analogyindex.searcher.cluster.ClusterQuery;

/** The parameters that choose clusters. Each front end has its own limits on how much of them is shown. */
public final class ClusterParameters {
    private static final Parameter<String> EDIT = Parameter.of(
                    "edit",
                    Domain.text("EDIT"),
                    "Only this edit, long sides included: \"in>through\", \">not\", or a label such as \"reordering\".")
            .withExample("tea>coffee");
    private static final Parameter<String> FOCUS = Parameter.of(
                    "focus", Domain.SENTENCE, "Only clusters that hold this sentence.")
            .withExample("I like tea.");
    private static final Parameter<Integer> MIN_SIZE = Parameter.of(
                    "min_size", Domain.atLeast(2), "The fewest pairs in a cluster.")
            .withDefault(2);
    private static final Parameter<Integer> MAX_SIZE = Parameter.of(
                    "max_size", Domain.atLeast(2), "The most pairs in a cluster.")
            .withExample(100);
    private static final Parameter<Boolean> ALL_RATIOS =
            Parameter.flag("all_ratios", "Both ratios of each analogy, not only its short side.");
    private static final Parameter<Boolean> TRANSLATIONS =
            Parameter.flag("translations", "Add each sentence's translations.");

    public static final QueryParameters<ClusterQuery> QUERY = QueryParameters.from(ClusterQuery.SHORT_SIDES)
            .with(ClusterQuery::withEdit, EDIT)
            .with(ClusterQuery::withFocus, FOCUS)
            .with(ClusterQuery::withMinSize, MIN_SIZE)
            .with(ClusterQuery::withMaxSize, MAX_SIZE)
            .with(ClusterQuery::withAllRatios, ALL_RATIOS)
            .with(ClusterQuery::withTranslations, TRANSLATIONS);

    private ClusterParameters() {}
}

package org.analogyindex.searcher.internal.parameter;

import org.analogyindex.searcher.grid.GridQuery;

/** The parameters that choose grids. Each front end has its own limits on how much of them is shown. */
public final class GridParameters {
    private static final Parameter<Double> MIN_SATURATION = Parameter.of(
                    "min_saturation", Domain.share(), "The least share of filled cells, from 0 to 1.")
            .withDefault(GridQuery.DEFAULT.minSaturation());
    private static final Parameter<Boolean> FILL =
            Parameter.flag("fill", "Propose sentences or forms for the empty cells, and mark them.");
    private static final Parameter<String> FOCUS = Parameter.of(
                    "focus", Domain.SENTENCE, "Only grids that grow from this sentence, or have this lemma or form.")
            .withExample("I like tea.");

    private static final Parameter<Boolean> VARIED =
            Parameter.flag("varied", "Pass over grids that mostly repeat earlier ones.");
    private static final Parameter<Boolean> HEADINGS =
            Parameter.flag("headings", "Give the edit of each column, in JSON.");
    private static final Parameter<Boolean> TRANSLATIONS =
            Parameter.flag("translations", "Add each sentence's translations.");

    public static final QueryParameters<GridQuery> QUERY = QueryParameters.from(GridQuery.DEFAULT)
            .with(GridQuery::withMinSaturation, MIN_SATURATION)
            .with(GridQuery::withFill, FILL)
            .with(GridQuery::withFocus, FOCUS)
            .with(GridQuery::withVaried, VARIED)
            .with(GridQuery::withHeadings, HEADINGS)
            .with(GridQuery::withTranslations, TRANSLATIONS);

    private GridParameters() {}
}

package org.analogyindex.server;

import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;

import io.javalin.http.HandlerType;
import java.util.List;

/** The table of all routes. A test holds {@code openapi.json} against it. */
final class Routes {
    private static final String SOLVING = "top min_score attested vectors nearest format";
    private static final String FILTERS = "edit focus min_size max_size all_ratios per_class";
    private static final String EDITS = "edit adds removes max_tokens no_punctuation";
    private static final String GROWTH = "focus min_saturation fill";

    static final List<Route> ALL = List.of(
            new Route(GET, "/api/health", null, List.of(), CorpusRoutes::health),
            new Route(GET, "/api/indexes", RequestPool.LOOKUP, List.of(), CorpusRoutes::indexes),
            query(GET, "solve", RequestPool.LOOKUP, SolveRoutes::solve, "a b c d " + SOLVING),
            query(POST, "solve", RequestPool.LISTING, SolveRoutes::solveBatch, SOLVING),
            query(GET, "check", RequestPool.LOOKUP, QuestionRoutes::check, "a b c d scheme format"),
            query(
                    GET,
                    "find",
                    RequestPool.LOOKUP,
                    QuestionRoutes::find,
                    "sentence translations translated offset limit format"),
            query(GET, "complete", RequestPool.LOOKUP, QuestionRoutes::complete, "text limit"),
            query(POST, "differences", RequestPool.LOOKUP, QuestionRoutes::differences, ""),
            query(GET, "pairs", RequestPool.LISTING, PairRoutes::pairs, EDITS + " translations offset limit format"),
            query(GET, "edits", RequestPool.LISTING, PairRoutes::edits, EDITS + " offset limit format"),
            query(
                    GET,
                    "clusters",
                    RequestPool.LISTING,
                    ListingRoutes::clusters,
                    FILTERS + " first_only pairs offset limit format"),
            query(GET, "cluster-sizes", RequestPool.LISTING, ListingRoutes::clusterSizes, FILTERS),
            query(
                    GET,
                    "grids",
                    RequestPool.LISTING,
                    ListingRoutes::grids,
                    GROWTH + " rows columns offset limit format"),
            query(GET, "nearest", RequestPool.LISTING, NearestRoutes::nearest, "sentence vectors top format"),
            query(POST, "nearest", RequestPool.LISTING, NearestRoutes::nearestBatch, "vectors top format"),
            query(GET, "vectors", RequestPool.LOOKUP, CorpusRoutes::vectors, ""),
            query(GET, "stats", RequestPool.LOOKUP, CorpusRoutes::stats, "format"),
            query(
                    GET,
                    "export/analogies",
                    RequestPool.EXPORT,
                    CorpusRoutes::exportAnalogies,
                    "sentence translations translated format"),
            query(GET, "export/pairs", RequestPool.EXPORT, PairRoutes::exportPairs, EDITS + " translations format"),
            query(GET, "export/edits", RequestPool.EXPORT, PairRoutes::exportEdits, EDITS + " format"),
            query(
                    GET,
                    "export/clusters",
                    RequestPool.EXPORT,
                    ListingRoutes::exportClusters,
                    FILTERS + " first_only format"),
            query(GET, "export/grids", RequestPool.EXPORT, ListingRoutes::exportGrids, GROWTH + " format"),
            query(GET, "export/sentences", RequestPool.EXPORT, CorpusRoutes::exportSentences, "translations format"));

    private Routes() {}

    /** Whether some route has this parameter. Other options are those of commands on the server. */
    static boolean anyTakes(String parameter) {
        return ALL.stream().anyMatch(route -> route.parameters().contains(parameter));
    }

    /** A route that asks one index. The names of its other parameters are separated by spaces, and {@code bom} comes
     * with {@code format}. */
    private static Route query(
            HandlerType method, String name, RequestPool pool, Route.Action action, String parameters) {
        return new Route(
                method,
                "/api/" + name,
                pool,
                List.of((parameters.replace("format", "format bom") + " index")
                        .strip()
                        .split(" ", -1)),
                action);
    }
}

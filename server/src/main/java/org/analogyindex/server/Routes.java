package org.analogyindex.server;

import static io.javalin.http.HandlerType.GET;
import static io.javalin.http.HandlerType.POST;

import io.javalin.http.HandlerType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of all routes. Their parameters are in {@code openapi.json}. */
final class Routes {

    static final List<Route> ALL = List.of(
            route(GET, "health", null, CorpusRoutes::health),
            route(GET, "indexes", RequestPool.LOOKUP, CorpusRoutes::indexes),
            route(GET, "solve", RequestPool.LOOKUP, SolveRoutes::solve),
            route(POST, "solve", RequestPool.LISTING, SolveRoutes::solveBatch),
            route(GET, "check", RequestPool.LOOKUP, QuestionRoutes::check),
            route(GET, "find", RequestPool.LOOKUP, QuestionRoutes::find),
            route(GET, "complete", RequestPool.LOOKUP, QuestionRoutes::complete),
            route(POST, "differences", RequestPool.LOOKUP, QuestionRoutes::differences),
            route(GET, "pairs", RequestPool.LISTING, PairRoutes::pairs),
            route(GET, "edits", RequestPool.LISTING, PairRoutes::edits),
            route(GET, "clusters", RequestPool.LISTING, ListingRoutes::clusters),
            route(GET, "cluster-sizes", RequestPool.LISTING, ListingRoutes::clusterSizes),
            route(GET, "grids", RequestPool.LISTING, ListingRoutes::grids),
            route(GET, "nearest", RequestPool.LISTING, NearestRoutes::nearest),
            route(POST, "nearest", RequestPool.LISTING, NearestRoutes::nearestBatch),
            route(GET, "vectors", RequestPool.LOOKUP, CorpusRoutes::vectors),
            route(GET, "stats", RequestPool.LOOKUP, CorpusRoutes::stats),
            route(GET, "export/analogies", RequestPool.EXPORT, CorpusRoutes::exportAnalogies),
            route(GET, "export/pairs", RequestPool.EXPORT, PairRoutes::exportPairs),
            route(GET, "export/edits", RequestPool.EXPORT, PairRoutes::exportEdits),
            route(GET, "export/clusters", RequestPool.EXPORT, ListingRoutes::exportClusters),
            route(GET, "export/grids", RequestPool.EXPORT, ListingRoutes::exportGrids),
            route(GET, "export/sentences", RequestPool.EXPORT, CorpusRoutes::exportSentences));

    private Routes() {}

    /** Whether some route has this parameter. Other options are those of commands on the server. */
    static boolean anyTakes(String parameter) {
        return ALL.stream().anyMatch(route -> route.parameters().contains(parameter));
    }

    /** The route {@code /api/NAME}. */
    private static Route route(HandlerType method, String name, @Nullable RequestPool pool, Route.Action action) {
        return new Route(method, "/api/" + name, pool, OpenApi.parameters(method, "/api/" + name), action);
    }
}

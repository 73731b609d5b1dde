package org.analogyindex.server;

import static org.analogyindex.server.CommonParameters.OFFSET;
import static org.analogyindex.server.CommonParameters.SHORT_LIMIT;
import static org.analogyindex.server.CommonParameters.most;
import static org.analogyindex.server.RequestPool.LISTING;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.internal.cluster.ClusterSizes;
import org.analogyindex.searcher.internal.parameter.ClusterParameters;
import org.analogyindex.searcher.internal.parameter.Domain;
import org.analogyindex.searcher.internal.parameter.GridParameters;
import org.analogyindex.searcher.internal.parameter.Parameter;
import org.analogyindex.searcher.internal.parameter.QueryParameters;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Page;
import org.analogyindex.server.Route.Shape;

/** The routes that list clusters and grids. */
final class ListingRoutes {
    private static final Parameter<Integer> PER_CLASS = Parameter.of(
                    "per_class",
                    Domain.atLeast(1),
                    "The most clusters from one class. The default is all, and they may overlap.")
            .withExample(1);
    private static final Parameter<Boolean> FIRST_ONLY = Parameter.flag(
            "first_only",
            "Only the first cluster of each class, and only if its size is in range. These are the clusters that"
                    + " cluster-sizes counts with per_class=1.");
    private static final Parameter<Integer> PAIRS = most("pairs", RequestLimits.PAGE, "pairs to give of each cluster");
    private static final Parameter<Integer> ROWS = most("rows", RequestLimits.SHORT_PAGE, "rows to give of each grid");
    private static final Parameter<Integer> COLUMNS =
            most("columns", RequestLimits.SHORT_PAGE, "columns to give of each grid");
    private static final QueryParameters<ClusterQuery> CLUSTERS =
            ClusterParameters.QUERY.with(ClusterQuery::withPerClass, PER_CLASS);

    static final List<Route> ALL = List.of(
            Route.get("clusters", LISTING, "Lists clusters, the largest class first")
                    .takes(CLUSTERS)
                    .takes(FIRST_ONLY, PAIRS, OFFSET, SHORT_LIMIT)
                    .gives(Shape.PAGE, Cluster.class, ListingRoutes::clusters),
            Route.get("cluster-sizes", LISTING, "Counts clusters by size, in bins that double")
                    .takes(CLUSTERS)
                    .gives(Shape.JSON_ARRAY, ClusterSizes.Bin.class, ListingRoutes::clusterSizes),
            Route.get("grids", LISTING, "Lists analogical grids")
                    .takes(GridParameters.QUERY)
                    .takes(ROWS, COLUMNS, OFFSET, SHORT_LIMIT)
                    .gives(Shape.PAGE, Grid.class, ListingRoutes::grids),
            Route.get("export/clusters", RequestPool.EXPORT, "Streams clusters with all their pairs")
                    .takes(CLUSTERS)
                    .takes(FIRST_ONLY)
                    .gives(Shape.EXPORT, Cluster.class, ListingRoutes::exportClusters),
            Route.get("export/grids", RequestPool.EXPORT, "Streams grids with all their cells")
                    .takes(GridParameters.QUERY)
                    .gives(Shape.EXPORT, Grid.class, ListingRoutes::exportGrids));

    private ListingRoutes() {}

    private static void clusters(ApiRequest request) throws IOException {
        Parameters given = request.parameters;
        ClusterQuery query = CLUSTERS.read(given).withPairsShown(given.get(PAIRS));
        Page<Cluster> page = given.get(FIRST_ONLY)
                ? Page.of(listing(request, query), given.get(OFFSET), given.get(SHORT_LIMIT), request.mask())
                : request.index().clusters(query, given.get(OFFSET), given.get(SHORT_LIMIT));
        request.replyPage(tableFor(query), page, null);
    }

    private static void clusterSizes(ApiRequest request) throws IOException {
        request.reply(ClusterSizes.of(request.index().ids(), CLUSTERS.read(request.parameters)));
    }

    private static void exportClusters(ApiRequest request) throws IOException {
        ClusterQuery query = CLUSTERS.read(request.parameters);
        request.export("clusters", tableFor(query), listing(request, query));
    }

    private static Table<Cluster> tableFor(ClusterQuery query) {
        return query.translations() ? Tables.TRANSLATED_CLUSTER : Tables.CLUSTER;
    }

    private static Supplier<Stream<Cluster>> listing(ApiRequest request, ClusterQuery query) throws IOException {
        StoredIndex index = request.index();
        return request.parameters.get(FIRST_ONLY)
                ? () -> ClusterCursor.firstOfEachClass(index.ids(), query)
                : () -> index.clusters(query, Progress.NONE);
    }

    private static void grids(ApiRequest request) throws IOException {
        Parameters given = request.parameters;
        GridQuery query = GridParameters.QUERY.read(given).withShown(given.get(ROWS), given.get(COLUMNS));
        StoredIndex index = request.index();
        request.replyPage(
                index.paradigms().tableFor(query), index.grids(query, given.get(OFFSET), given.get(SHORT_LIMIT)), null);
    }

    private static void exportGrids(ApiRequest request) throws IOException {
        StoredIndex index = request.index();
        GridQuery query = GridParameters.QUERY.read(request.parameters);
        request.export("grids", index.paradigms().tableFor(query), () -> index.grids(query));
    }
}

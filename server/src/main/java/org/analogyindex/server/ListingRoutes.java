package org.analogyindex.server;

import java.io.IOException;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.ClusterSizes;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Page;

/** The routes that list clusters and grids. */
final class ListingRoutes {
    private static final int ALL = Integer.MAX_VALUE;

    private ListingRoutes() {}

    static void clusters(ApiRequest call) throws IOException {
        int pairs = call.parameters.integer("pairs", RequestLimits.USUAL_PAGE, 1, RequestLimits.PAGE);
        Page<Cluster> page = call.index()
                .clusters(clusterQuery(call, pairs), call.parameters.offset(), call.parameters.few("limit"));
        call.reply(page, Tables.CLUSTER, page.items());
    }

    static void clusterSizes(ApiRequest call) throws IOException {
        call.reply(ClusterSizes.of(StoredIndex.of(call.index()).store(), clusterQuery(call, ALL)));
    }

    static void exportClusters(ApiRequest call) throws IOException {
        try (Stream<Cluster> clusters = call.index().clusters(clusterQuery(call, ALL), Progress.NONE)) {
            call.stream("clusters", Tables.CLUSTER, clusters.iterator());
        }
    }

    static void grids(ApiRequest call) throws IOException {
        Parameters given = call.parameters;
        GridQuery query = gridQuery(call).withShown(given.few("rows"), given.few("columns"));
        Page<Grid> page = call.index().grids(query, given.offset(), given.few("limit"));
        call.reply(page, Tables.GRID, page.items());
    }

    static void exportGrids(ApiRequest call) throws IOException {
        try (Stream<Grid> grids = call.index().grids(gridQuery(call))) {
            call.stream("grids", Tables.GRID, grids.iterator());
        }
    }

    private static GridQuery gridQuery(ApiRequest call) {
        return GridQuery.DEFAULT
                .withMinSaturation(call.parameters.share("min_saturation", GridQuery.DEFAULT.minSaturation()))
                .withFocus(call.optionalSentence("focus"))
                .withFill(call.parameters.flag("fill"));
    }

    private static ClusterQuery clusterQuery(ApiRequest call, int pairs) {
        Parameters given = call.parameters;
        int minSize = given.integer("min_size", 2, 2, ALL);
        ClusterQuery query = new ClusterQuery(
                given.flag("all_ratios"),
                given.optional("edit"),
                call.optionalSentence("focus"),
                minSize,
                given.integer("max_size", ALL, minSize, ALL),
                given.integer("per_class", ALL, 1, ALL),
                pairs);
        if (query.edit() != null) {
            call.suspect("edit");
        }
        return query;
    }
}

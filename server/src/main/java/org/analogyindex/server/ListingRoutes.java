package org.analogyindex.server;

import java.io.IOException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.cluster.ClusterQuery;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.cluster.ClusterCursor;
import org.analogyindex.searcher.internal.cluster.ClusterSizes;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Page;

/** The routes that list clusters and grids. */
final class ListingRoutes {
    private static final int ALL = Integer.MAX_VALUE;

    private ListingRoutes() {}

    static void clusters(ApiRequest request) throws IOException {
        int pairs = request.parameters.limit("pairs");
        long offset = request.parameters.offset();
        int limit = request.parameters.shortLimit("limit");
        AnalogyIndex index = request.index();
        Page<Cluster> page = request.parameters.flag("first_only")
                ? Page.of(
                        clusterListing(request, pairs),
                        offset,
                        limit,
                        index.statistics().settings().mask())
                : index.clusters(clusterQuery(request, pairs), offset, limit);
        request.replyPage(Tables.CLUSTER, page);
    }

    static void clusterSizes(ApiRequest request) throws IOException {
        request.reply(ClusterSizes.of(StoredIndex.of(request.index()).store(), clusterQuery(request, ALL)));
    }

    static void exportClusters(ApiRequest request) throws IOException {
        request.export("clusters", Tables.CLUSTER, clusterListing(request, ALL));
    }

    static void grids(ApiRequest request) throws IOException {
        Parameters given = request.parameters;
        GridQuery query = gridQuery(request).withShown(given.shortLimit("rows"), given.shortLimit("columns"));
        Page<Grid> page = request.index().grids(query, given.offset(), given.shortLimit("limit"));
        request.replyPage(Tables.GRID, page);
    }

    static void exportGrids(ApiRequest request) throws IOException {
        AnalogyIndex index = request.index();
        request.export("grids", Tables.GRID, () -> index.grids(gridQuery(request)));
    }

    private static GridQuery gridQuery(ApiRequest request) {
        return GridQuery.DEFAULT
                .withMinSaturation(request.parameters.fraction("min_saturation", GridQuery.DEFAULT.minSaturation()))
                .withFocus(request.parameters.optional("focus"))
                .withFill(request.parameters.flag("fill"));
    }

    private static Supplier<Stream<Cluster>> clusterListing(ApiRequest request, int pairs) throws IOException {
        AnalogyIndex index = request.index();
        ClusterQuery query = clusterQuery(request, pairs);
        return request.parameters.flag("first_only")
                ? () -> ClusterCursor.firstOfEachClass(StoredIndex.of(index).store(), query)
                : () -> index.clusters(query, Progress.NONE);
    }

    private static ClusterQuery clusterQuery(ApiRequest request, int pairs) {
        Parameters given = request.parameters;
        int minSize = given.integer("min_size", 2, 2, ALL);
        return new ClusterQuery(
                given.flag("all_ratios"),
                given.optional("edit"),
                request.parameters.optional("focus"),
                minSize,
                given.integer("max_size", ALL, minSize, ALL),
                given.integer("per_class", ALL, 1, ALL),
                pairs);
    }
}

package org.analogyindex.searcher.form;

import java.util.List;
import org.analogyindex.searcher.result.Cluster;

/** The tables of clusters and grids. */
public final class ClusterTables {
    /** One row a pair. */
    public static final Table<Cluster> CLUSTER = new Table<>(List.of("cluster", "edit", "a", "b"), ClusterTables::rows);

    private ClusterTables() {}

    private static List<List<String>> rows(Cluster cluster) {
        String number = Long.toString(cluster.number());
        return cluster.pairs().stream()
                .map(pair -> List.of(number, cluster.edit().label(), pair.a(), pair.b()))
                .toList();
    }
}

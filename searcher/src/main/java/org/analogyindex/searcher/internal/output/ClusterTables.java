package org.analogyindex.searcher.internal.output;

import java.util.ArrayList;
import java.util.List;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Grid;

/** The tables of clusters and grids. */
public final class ClusterTables {
    /** One row a pair. */
    public static final Table<Cluster> CLUSTER = new Table<>(List.of("cluster", "edit", "a", "b"), ClusterTables::rows);

    /** One row for each cell that is not empty. Rows and columns count from 1. */
    public static final Table<Grid> GRID =
            new Table<>(List.of("grid", "row", "column", "text", "kind"), ClusterTables::rows);

    private ClusterTables() {}

    private static List<List<String>> rows(Grid grid) {
        String number = Long.toString(grid.number());
        List<List<String>> rows = new ArrayList<>();
        for (int row = 0; row < grid.cells().size(); row++) {
            for (int column = 0; column < grid.cells().get(row).size(); column++) {
                Grid.Cell cell = grid.cells().get(row).get(column);
                if (cell != null) {
                    rows.add(List.of(
                            number,
                            Integer.toString(row + 1),
                            Integer.toString(column + 1),
                            cell.text(),
                            cell.kind().toString()));
                }
            }
        }
        return rows;
    }

    private static List<List<String>> rows(Cluster cluster) {
        String number = Long.toString(cluster.number());
        return cluster.pairs().stream()
                .map(pair -> List.of(number, cluster.edit().label(), pair.a(), pair.b()))
                .toList();
    }
}

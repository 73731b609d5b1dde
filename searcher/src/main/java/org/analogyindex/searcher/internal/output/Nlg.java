package org.analogyindex.searcher.internal.output;

import java.util.List;
import java.util.StringJoiner;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.searcher.result.Cluster;
import org.analogyindex.searcher.result.Grid;
import org.jspecify.annotations.Nullable;

/**
 * The one-line forms that nlg, the tool of Fam and Lepage, reads. A colon in a text is written {@code \:}, and white
 * space as single spaces.
 */
public final class Nlg {
    /** What a file of clusters starts with. nlg passes over every line up to its first comment. */
    public static final String CLUSTERS_HEAD = "#\n";

    private static final String EMPTY = "None";

    private Nlg() {}

    /** {@code A : B :: C : D :: …}, with no line end. */
    public static String line(Cluster cluster) {
        return line(cluster.pairs().stream()
                .map(pair -> List.of(pair.a(), pair.b()))
                .toList());
    }

    /**
     * The rows between {@code ::} and their cells between {@code :}, with {@code None} for an empty cell.
     *
     * @throws BadInputException if nlg would read a sentence as an empty cell
     */
    public static String line(Grid grid) {
        return line(grid.cells().stream()
                .map(row -> row.stream().map(Nlg::text).toList())
                .toList());
    }

    private static String text(Grid.@Nullable Cell cell) {
        if (cell != null && Normalization.singleSpaced(cell.text()).equals(EMPTY)) {
            throw new BadInputException(
                    "the nlg format cannot hold \"None\", since that stands for an empty cell: use --format jsonl");
        }
        return cell == null ? EMPTY : cell.text();
    }

    private static String line(List<List<String>> rows) {
        StringJoiner line = new StringJoiner(" :: ");
        for (List<String> row : rows) {
            StringJoiner cells = new StringJoiner(" : ");
            row.forEach(text -> cells.add(Normalization.singleSpaced(text).replace(":", "\\:")));
            line.add(cells.toString());
        }
        return line.toString();
    }
}

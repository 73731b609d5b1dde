package org.analogyindex.searcher.embedding;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.form.Truncation;
import org.analogyindex.searcher.result.Solution;

/** A formal solution beside an encoder's reply. As JSON it is the solution, with the further key {@code encoder}. */
public record Compared(@JsonUnwrapped Solution solution, Nearest encoder) {
    private static final int TSV_COLUMNS = Tables.SOLUTION.tsvColumns();
    private static final int D_COLUMN = Tables.SOLUTION.header().indexOf("d");

    /** The rows of the solution, with the encoder's first answer and the ranks of the right one after the kind. */
    public static final Table<Compared> TABLE = new Table<Compared>(
                    inserted(Tables.SOLUTION.header(), List.of("nearest", "rank", "rank_allowed")),
                    TSV_COLUMNS + 3,
                    Compared::rows)
            .truncatedWhen(Truncation.BUDGET, both -> both.solution().cutShort());

    private List<List<String>> rows() {
        return Tables.SOLUTION.rows().apply(solution).stream()
                .map(row -> inserted(row, cells(row.get(D_COLUMN))))
                .toList();
    }

    /** The ranks stand only in the row of the answer that they belong to. */
    private List<String> cells(String d) {
        String nearest = encoder.neighbours().isEmpty()
                ? ""
                : encoder.neighbours().get(0).d();
        Nearest.Ranked right = encoder.right();
        return right != null && right.d().equals(d)
                ? List.of(nearest, Integer.toString(right.rank()), Integer.toString(right.rankAllowed()))
                : List.of(nearest, "", "");
    }

    private static List<String> inserted(List<String> row, List<String> cells) {
        return Stream.of(row.subList(0, TSV_COLUMNS), cells, row.subList(TSV_COLUMNS, row.size()))
                .flatMap(List::stream)
                .toList();
    }
}

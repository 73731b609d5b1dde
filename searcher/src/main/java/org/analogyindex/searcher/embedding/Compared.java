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

    /** The rows of the solution, with the encoder's first answer and the ranks of the right one after the kind. */
    public static final Table<Compared> TABLE = new Table<Compared>(
                    inserted(Tables.SOLUTION.header(), List.of("nearest", "rank", "rank_allowed")),
                    TSV_COLUMNS + 3,
                    Compared::rows)
            .truncatedWhen(Truncation.BUDGET, both -> both.solution().cutShort());

    private List<List<String>> rows() {
        Nearest.Ranked right = encoder.right();
        List<String> cells = List.of(
                encoder.neighbours().isEmpty()
                        ? ""
                        : encoder.neighbours().get(0).d(),
                right == null ? "" : Integer.toString(right.rank()),
                right == null ? "" : Integer.toString(right.rankAllowed()));
        return Tables.SOLUTION.rows().apply(solution).stream()
                .map(row -> inserted(row, cells))
                .toList();
    }

    private static List<String> inserted(List<String> row, List<String> cells) {
        return Stream.of(row.subList(0, TSV_COLUMNS), cells, row.subList(TSV_COLUMNS, row.size()))
                .flatMap(List::stream)
                .toList();
    }
}

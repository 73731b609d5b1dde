package org.analogyindex.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.analogyindex.searcher.embedding.Compared;
import org.analogyindex.searcher.embedding.Nearest;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.form.Truncation;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;

/**
 * The reply to {@code A : B :: C : ?}.
 *
 * @param encoder there if vectors were named
 * @param check the judgement of the caller's own D, if one was given
 * @param encoderOnD the same as {@code encoder}, but with the caller's own D as the right answer
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record SolveReply(
        @JsonUnwrapped Solution solution,
        @Nullable Nearest encoder,
        @Nullable Check check,
        @Nullable Nearest encoderOnD) {
    /** A row for each answer, and a last row for the caller's D, whose {@code kind} is the verdict. */
    static Table<SolveReply> table(boolean withEncoder) {
        Table<?> answers = withEncoder ? Compared.TABLE : Tables.SOLUTION;
        return new Table<SolveReply>(answers.header(), answers.tsvColumns(), reply -> reply.rows(answers.header()))
                .truncatedWhen(
                        Truncation.BUDGET,
                        reply -> reply.solution.cutShort() || (reply.check != null && reply.check.cutShort()));
    }

    private List<List<String>> rows(List<String> header) {
        List<List<String>> rows = new ArrayList<>(
                encoder == null
                        ? Tables.SOLUTION.rows().apply(solution)
                        : Compared.TABLE.rows().apply(new Compared(solution, encoder)));
        if (check != null) {
            Map<String, String> cells = cellsOf(check);
            rows.add(header.stream()
                    .map(column -> cells.getOrDefault(column, ""))
                    .toList());
        }
        return rows;
    }

    private Map<String, String> cellsOf(Check judged) {
        Map<String, String> cells = new HashMap<>();
        Iterator<String> values = Tables.CHECK.rows().apply(judged).get(0).iterator();
        Tables.CHECK.header().forEach(column -> cells.put(column.equals("verdict") ? "kind" : column, values.next()));
        Nearest.Ranked ranked = encoderOnD == null ? null : encoderOnD.right();
        if (ranked != null) {
            cells.put("rank", Integer.toString(ranked.rank()));
            cells.put("rank_allowed", Integer.toString(ranked.rankAllowed()));
        }
        return cells;
    }
}

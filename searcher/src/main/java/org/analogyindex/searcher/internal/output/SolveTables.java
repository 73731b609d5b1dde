package org.analogyindex.searcher.internal.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.analogyindex.searcher.form.Table;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Solution;

/** The tables of solutions and checks. */
public final class SolveTables {
    /** TSV stops after the kind. A question with no answer still has a row. */
    public static final Table<Solution> SOLUTION = new Table<>(
            List.of("a", "b", "c", "d", "kind", "degree", "scheme", "cut_short", "reason"), 5, SolveTables::rows);

    public static final Table<Check> CHECK = new Table<>(
            List.of("a", "b", "c", "d", "verdict", "degree", "reason", "scheme", "cut_short"), 7, SolveTables::rows);

    private SolveTables() {}

    private static List<List<String>> rows(Solution s) {
        String cutShort = Boolean.toString(s.cutShort());
        String reason = Objects.toString(s.reason(), "");
        if (s.answers().isEmpty()) {
            return List.of(List.of(s.a(), s.b(), s.c(), "", "none", "", "", cutShort, reason));
        }
        List<List<String>> rows = new ArrayList<>();
        for (Solution.Answer answer : s.answers()) {
            String kind = answer.kind().toString();
            String degree = Objects.toString(answer.degree(), "");
            String scheme = answer.scheme().toString();
            rows.add(List.of(s.a(), s.b(), s.c(), answer.d(), kind, degree, scheme, cutShort, reason));
        }
        return rows;
    }

    private static List<List<String>> rows(Check check) {
        return List.of(List.of(
                check.a(),
                check.b(),
                check.c(),
                check.d(),
                check.holds() ? "holds" : "fails",
                Objects.toString(check.degree(), ""),
                Objects.toString(check.reason(), ""),
                check.scheme().toString(),
                Boolean.toString(check.cutShort())));
    }
}

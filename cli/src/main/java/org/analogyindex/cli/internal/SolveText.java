package org.analogyindex.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.result.Analogy;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;

/** Writes solutions and checks for people. */
public record SolveText(ResultText prose) {
    private static final String CUT_SHORT = "Cut short by the work budget: ";

    public String of(Solution solution) {
        List<String> lines = new ArrayList<>();
        lines.add(prose.ratio(solution.a(), solution.b()) + " :: " + Terminal.plain(solution.c()) + " : ?");
        for (Solution.Answer answer : solution.answers()) {
            lines.add("  " + prose.strong(answer.d()) + "  (" + details(answer) + ")");
        }
        remark(solution).ifPresent(lines::add);
        if (solution.mask() != null
                && solution.answers().stream().anyMatch(answer -> answer.kind() == Solution.Kind.ATTESTED)) {
            lines.add(ResultText.underMask(solution.mask()));
        }
        return String.join("\n", lines);
    }

    /** An attested answer always scores 1, so its score is left out. */
    private static String details(Solution.Answer answer) {
        return answer.kind()
                + (answer.level() == Check.Level.TOKENS ? "" : ", by " + answer.level())
                + ", " + degree(answer.degree())
                + (answer.kind() == Solution.Kind.ATTESTED ? "" : ", score " + answer.score());
    }

    /** What there is to say of a solution besides its answers. */
    public static Optional<String> remark(Solution solution) {
        List<String> remarks = new ArrayList<>();
        if (solution.reason() != null) {
            String lead = solution.answers().isEmpty() ? "No answer: " : "";
            remarks.add(lead + Terminal.visible(solution.reason()) + ".");
        }
        if (solution.withheld() > 0) {
            remarks.add("--min-score 0 gives "
                    + NumberText.count(solution.withheld(), "withheld guess", "withheld guesses") + ".");
        }
        if (solution.cutShort()) {
            remarks.add(CUT_SHORT + (solution.answers().isEmpty() ? "an answer" : "other answers") + " may exist.");
        }
        return remarks.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", remarks));
    }

    public String of(Check check) {
        List<String> lines = new ArrayList<>();
        lines.add(prose.analogy(new Analogy(check.a(), check.b(), check.c(), check.d())));
        String under = " under the " + check.scheme() + " scheme";
        if (check.holds()) {
            String level = check.level() == Check.Level.TOKENS ? "" : " by " + check.level();
            String how = check.reason() == null ? "" : " Here " + Terminal.visible(check.reason()) + ".";
            lines.add("Holds" + level + under + ", with " + degree(check.degree()) + "." + how);
            lines.addAll(aligned(check));
        } else {
            lines.add("Does not hold" + under + ". Condition " + check.failedCondition() + " fails, since "
                    + Terminal.visible(String.valueOf(check.reason())) + ".");
        }
        if (check.cutShort()) {
            lines.add(CUT_SHORT + (check.degree() == null ? "it may have a degree." : "the degree may be lower."));
        }
        if (check.mask() != null) {
            lines.add(ResultText.underMask(check.mask()));
        }
        return String.join("\n", lines);
    }

    private static String degree(@Nullable Integer degree) {
        return degree == null ? "no degree" : "degree " + degree;
    }

    /** One line a sentence, and one column a piece. */
    private static List<String> aligned(Check check) {
        if (check.pieces().isEmpty()) {
            return check.cutShort() ? List.of() : List.of("The sentences cannot be cut into pieces that line up.");
        }
        List<List<String>> rows = Stream.of("  A", "  B", "  C", "  D")
                .<List<String>>map(name -> new ArrayList<>(List.of(name)))
                .toList();
        for (Check.Piece piece : check.pieces()) {
            List<String> cells = List.of(piece.a(), piece.b(), piece.c(), piece.d());
            for (int i = 0; i < cells.size(); i++) {
                String text = cells.get(i);
                rows.get(i).add(Terminal.visible(check.scheme() == Scheme.CHAR ? text.replace(' ', '␣') : text));
            }
        }
        return TextColumns.lines(rows, " | ", rows.get(0).size());
    }
}

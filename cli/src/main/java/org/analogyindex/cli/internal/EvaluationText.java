package org.analogyindex.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.analogyindex.research.internal.report.EvaluationView;

/** An evaluation for the terminal. */
public final class EvaluationText {
    private EvaluationText() {}

    /** All of it, under the lines that describe the encoders. */
    public static String of(List<String> encoders, EvaluationView view) {
        List<String> lines = new ArrayList<>(encoders);
        lines.add(Terminal.plain(view.asked()));
        view.caveats().forEach(line -> lines.add(Terminal.plain(line)));
        Stream.concat(view.scoreSections().stream(), view.breakdowns().stream().map(view::breakdownSection))
                .forEach(section -> lines.addAll(List.of(
                        "",
                        section.heading(),
                        TextColumns.table(section.table(), view.result(), section.textColumns()))));
        lines.add("");
        lines.addAll(view.notes());
        return String.join("\n", lines);
    }
}

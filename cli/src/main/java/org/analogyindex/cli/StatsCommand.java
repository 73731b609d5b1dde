package org.analogyindex.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.TextColumns;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.internal.Statistic;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = "Shows an index's settings, its corpus statistics and its analogical density.",
        footer = "  analogy stats --format json")
final class StatsCommand extends Subcommand {
    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    public Integer call() throws IOException {
        try (StoredIndex opened = index.open(terminal)) {
            format.print(terminal, Tables.STATISTICS, opened.statistics(), StatsCommand::text);
        }
        return Exit.DONE;
    }

    private static String text(Statistics statistics) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Settings", BuildSummary.settings(statistics.settings())));
        rows.add(List.of("Lines", BuildSummary.lines(statistics.lines())));
        for (Statistic statistic : Statistic.values()) {
            boolean aboutMask = statistic == Statistic.MASKED_TOKENS || statistic == Statistic.MASKED_TYPES;
            if (statistic.label != null && (!aboutMask || statistics.settings().mask() != null)) {
                rows.add(List.of(
                        statistic.label, text(statistic.kind, Objects.requireNonNull(statistic.of(statistics)))));
            }
        }
        return String.join("\n", TextColumns.lines(rows, "  ", 2));
    }

    private static String text(Statistic.Kind kind, Object value) {
        return switch (kind) {
            case DENSITY -> String.format(Locale.ROOT, "%.4g", (double) value);
            case SHARE -> NumberText.percent(100 * (double) value);
            case RATIO -> NumberText.decimal((double) value, 4);
            case PERCENT -> NumberText.percent((double) value) + " of types";
            case SPREAD -> NumberText.spread((Statistics.Spread) value);
            default -> NumberText.count(((Number) value).longValue());
        };
    }
}

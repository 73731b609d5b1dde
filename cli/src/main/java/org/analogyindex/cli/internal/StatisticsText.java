package org.analogyindex.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;

/** An index's statistics, for people. */
public final class StatisticsText {
    private StatisticsText() {}

    /** All statistics, one a line. */
    public static String table(Statistics statistics) {
        Statistics.Tokens tokens = statistics.tokens();
        Statistics.Analogies analogies = statistics.analogies();
        List<List<String>> rows = new ArrayList<>(List.of(
                row("Settings", "%s", BuildSummary.settings(statistics.settings())),
                row("Lines", "%s", BuildSummary.lines(statistics.lines())),
                row("Sentences", "%,d", analogies.sentences()),
                row("Analogies", "%,d", analogies.count()),
                row("In an analogy", "%,d", analogies.sentencesInAnalogy()),
                row("Proportion", "%.2f%%", 100 * analogies.proportion()),
                row("Density", "%.4g", analogies.density()),
                row("Tokens", "%,d", tokens.tokens()),
                row("Types", "%,d", tokens.types()),
                row("Tokens per line", tokens.perLine()),
                row("Token length", tokens.tokenLength()),
                row("Type length", tokens.typeLength()),
                row("Type-token ratio", "%.4f", tokens.typeTokenRatio()),
                row("Hapaxes", "%.2f%% of types", tokens.hapaxPercent())));
        if (statistics.settings().mask() != null) {
            rows.add(row("Masked tokens", "%,d", tokens.maskedTokens()));
            rows.add(row("Masked types", "%,d", tokens.maskedTypes()));
        }
        return String.join("\n", TextColumns.lines(rows, "  ", 2));
    }

    private static List<String> row(String name, Statistics.Spread spread) {
        return row(name, "%s", String.format(Locale.ROOT, "%.2f ± %.2f", spread.mean(), spread.deviation()));
    }

    private static List<String> row(String name, String pattern, Object value) {
        return List.of(name, String.format(Locale.ROOT, pattern, value));
    }
}

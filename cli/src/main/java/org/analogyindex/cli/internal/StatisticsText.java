package org.analogyindex.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.analogyindex.core.internal.NumberText;

/** An index's statistics, for people. */
public final class StatisticsText {
    private StatisticsText() {}

    /** All statistics, one a line. */
    public static String table(Statistics statistics) {
        Statistics.Tokens tokens = statistics.tokens();
        Statistics.Analogies analogies = statistics.analogies();
        List<List<String>> rows = new ArrayList<>(List.of(
                List.of("Settings", BuildSummary.settings(statistics.settings())),
                List.of("Lines", BuildSummary.lines(statistics.lines())),
                List.of("Sentences", NumberText.count(analogies.sentences())),
                List.of("Analogies", NumberText.count(analogies.count())),
                List.of("In an analogy", NumberText.count(analogies.sentencesInAnalogy())),
                List.of("Proportion", NumberText.percent(100 * analogies.proportion())),
                List.of("Density", String.format(Locale.ROOT, "%.4g", analogies.density())),
                List.of("Tokens", NumberText.count(tokens.tokens())),
                List.of("Types", NumberText.count(tokens.types())),
                List.of("Tokens per line", NumberText.spread(tokens.perLine())),
                List.of("Token length", NumberText.spread(tokens.tokenLength())),
                List.of("Type length", NumberText.spread(tokens.typeLength())),
                List.of("Type-token ratio", NumberText.decimal(tokens.typeTokenRatio(), 4)),
                List.of("Hapaxes", NumberText.percent(tokens.hapaxPercent()) + " of types")));
        if (statistics.settings().mask() != null) {
            rows.add(List.of("Masked tokens", NumberText.count(tokens.maskedTokens())));
            rows.add(List.of("Masked types", NumberText.count(tokens.maskedTypes())));
        }
        return String.join("\n", TextColumns.lines(rows, "  ", 2));
    }
}

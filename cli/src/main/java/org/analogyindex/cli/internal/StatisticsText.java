package org.analogyindex.cli.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.Statistics;

/** An index's statistics, for people. */
public final class StatisticsText {
    private StatisticsText() {}

    /** Such as "scheme bpe (1,000 of 1,000 pieces), mask least:0.2". */
    public static String settings(Statistics.Settings settings) {
        String asked = settings.vocabularyAsked() == 0
                ? ""
                : " of the " + ResultText.number(settings.vocabularyAsked()) + " asked for";
        return "scheme " + settings.scheme()
                + (settings.scheme().isSubword()
                        ? " (" + ResultText.number(settings.vocabularyReached()) + " pieces" + asked + ")"
                        : "")
                + (settings.keepCase() ? ", case kept" : "")
                + (settings.mask() == null ? "" : ", mask " + settings.mask());
    }

    /** Accounts for every line. */
    public static String lines(Statistics.Lines lines) {
        List<String> parts = new ArrayList<>();
        addPart(parts, lines.indexed(), "indexed");
        addPart(parts, lines.duplicate(), "duplicate");
        addPart(parts, lines.blank(), "blank");
        addPart(parts, lines.otherLanguage(), "in another language");
        addPart(parts, lines.refused(), "refused");
        addPart(parts, lines.header(), "header");
        return ResultText.count(lines.total(), "line", "lines") + ": " + String.join(", ", parts) + ".";
    }

    public static String analogies(Statistics.Analogies analogies) {
        return String.format(
                Locale.ROOT,
                "%s, involving %s (%.1f%%). Density %.4g.",
                ResultText.count(analogies.count(), "analogy", "analogies"),
                ResultText.count(analogies.sentencesInAnalogy(), "sentence", "sentences"),
                100 * analogies.proportion(),
                analogies.density());
    }

    /** All statistics, one a line. */
    public static String table(Statistics statistics) {
        Statistics.Tokens tokens = statistics.tokens();
        Statistics.Analogies analogies = statistics.analogies();
        List<String> rows = new ArrayList<>(List.of(
                row("Settings", "%s", settings(statistics.settings())),
                row("Lines", "%s", lines(statistics.lines())),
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
        return String.join("\n", rows);
    }

    private static void addPart(List<String> parts, long count, String what) {
        if (count > 0) {
            parts.add(ResultText.number(count) + " " + what);
        }
    }

    private static String row(String name, Statistics.Spread spread) {
        return row(name, "%s", String.format(Locale.ROOT, "%.2f ± %.2f", spread.mean(), spread.deviation()));
    }

    private static String row(String name, String pattern, Object value) {
        return String.format(Locale.ROOT, "%-18s" + pattern, name, value);
    }
}

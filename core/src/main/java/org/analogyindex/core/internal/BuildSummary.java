package org.analogyindex.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.Statistics;

/** What a build gave, in sentences for people. */
public final class BuildSummary {
    private BuildSummary() {}

    /** Three lines: the index and its settings, what became of the input's lines, and the analogies. */
    public static String of(Statistics statistics, String folder, double seconds) {
        return String.format(
                Locale.ROOT,
                "Indexed %s into %s in %.1f s, under %s.%n%s%n%s",
                size(statistics),
                folder,
                seconds,
                settings(statistics.settings()),
                lines(statistics.lines()),
                analogies(statistics.analogies()));
    }

    /** Such as "1,000 sentences". */
    public static String size(Statistics statistics) {
        return NumberText.count(statistics.analogies().sentences(), "sentence");
    }

    /** Such as "scheme bpe (1,000 of 1,000 pieces), mask least:0.2". */
    public static String settings(Statistics.Settings settings) {
        String asked = settings.vocabularyAsked() == 0
                ? ""
                : " of the " + NumberText.count(settings.vocabularyAsked()) + " asked for";
        return "scheme " + settings.scheme()
                + (settings.scheme().isSubword()
                        ? " (" + NumberText.count(settings.vocabularyReached()) + " pieces" + asked + ")"
                        : "")
                + (settings.keepCase() ? ", case kept" : "")
                + (settings.mask() == null ? "" : ", mask " + settings.mask())
                + (settings.lexicon() == null ? "" : ", lexicon " + settings.lexicon());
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
        return NumberText.count(lines.total(), "line") + ": " + String.join(", ", parts) + ".";
    }

    private static String analogies(Statistics.Analogies analogies) {
        return String.format(
                Locale.ROOT,
                "%s, involving %s (%.1f%%). Density %.4g.",
                NumberText.count(analogies.count(), "analogy"),
                NumberText.count(analogies.sentencesInAnalogy(), "sentence"),
                100 * analogies.proportion(),
                analogies.density());
    }

    private static void addPart(List<String> parts, long count, String what) {
        if (count > 0) {
            parts.add(NumberText.count(count) + " " + what);
        }
    }
}

package org.analogyindex.research.internal.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.analogyindex.core.internal.tokens.Normalization;
import org.analogyindex.searcher.form.Table;

/** Writes the README.md that describes a dataset or a release, from a template in this package's resources. */
public final class DataCard {
    public static final String FILE = "README.md";

    private DataCard() {}

    /** Writes the card of a folder. The values fill the template as in {@link String#format}. */
    public static void write(Path folder, String template, Object... values) throws IOException {
        Files.writeString(folder.resolve(FILE), String.format(Locale.ROOT, ReportPage.resource(template), values));
    }

    /** A result as a Markdown table, with figures to the right of the first {@code textColumns}. */
    public static <T> String table(Table<T> table, T result, int textColumns) {
        int figures = table.header().size() - textColumns;
        return line(table.header()) + "|---".repeat(textColumns) + "|--:".repeat(figures) + "|\n"
                + table.rows().apply(result).stream().map(DataCard::line).collect(Collectors.joining());
    }

    private static String line(List<String> cells) {
        return cells.stream()
                .map(cell ->
                        Normalization.singleSpaced(cell).replaceAll("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]", "�"))
                .map(cell -> cell.replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}

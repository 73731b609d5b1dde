package org.analogyindex.research.internal.report;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.table;
import static j2html.TagCreator.tbody;
import static j2html.TagCreator.thead;
import static j2html.TagCreator.tr;

import j2html.TagCreator;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.analogyindex.core.internal.tokens.Normalization;

/** A table for people. Its first {@code textColumns} hold text and are set to the left; the others hold figures. */
public record TextTable(List<String> header, int textColumns, List<List<String>> rows) {
    /** A table with one row for each item. */
    public static <T> TextTable of(List<String> header, int textColumns, List<T> items, Function<T, List<String>> row) {
        return new TextTable(header, textColumns, items.stream().map(row).toList());
    }

    public DomContent html() {
        return div(table(thead(html(header, TagCreator::th)), tbody(each(rows, row -> html(row, TagCreator::td)))))
                .withClass("table");
    }

    private DomContent html(List<String> row, Function<String, ContainerTag<?>> cell) {
        return tr().with(IntStream.range(0, row.size())
                .mapToObj(i -> cell.apply(row.get(i)).withCondClass(i >= textColumns, "figure")));
    }

    public String markdown() {
        return markdown(header) + "|---".repeat(textColumns) + "|--:".repeat(header.size() - textColumns) + "|\n"
                + rows.stream().map(TextTable::markdown).collect(Collectors.joining());
    }

    private static String markdown(List<String> row) {
        return row.stream()
                .map(cell ->
                        Normalization.singleSpaced(cell).replaceAll("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]", "�"))
                .map(cell -> cell.replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}

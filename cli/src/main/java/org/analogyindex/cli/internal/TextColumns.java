package org.analogyindex.cli.internal;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.research.internal.report.TextTable;
import picocli.CommandLine.Help.Ansi;

/** Aligns text in columns for a terminal, where a Chinese character takes two cells and a combining mark none. */
public final class TextColumns {
    private static final Pattern ZERO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
    private static final Pattern EMOJI = Pattern.compile("[\\x{1F300}-\\x{1FAFF}]");

    private TextColumns() {}

    /** A table, without the last line's end. */
    public static String table(TextTable table) {
        List<List<String>> rows = Stream.concat(Stream.of(table.header()), table.rows().stream())
                .map(row -> row.stream().map(Terminal::plain).toList())
                .toList();
        return String.join("\n", lines(rows, "  ", table.textColumns()));
    }

    /** One line a row. The first {@code textColumns} are set to the left, and the others to the right. */
    public static List<String> lines(List<List<String>> rows, String separator, int textColumns) {
        List<StringJoiner> lines =
                rows.stream().map(row -> new StringJoiner(separator)).toList();
        for (int column = 0; column < rows.get(0).size(); column++) {
            int at = column;
            int[] widths = rows.stream().mapToInt(row -> width(row.get(at))).toArray();
            int widest = IntStream.of(widths).max().orElseThrow();
            for (int i = 0; i < widths.length; i++) {
                String cell = rows.get(i).get(column);
                String padding = " ".repeat(widest - widths[i]);
                lines.get(i).add(column < textColumns ? cell + padding : padding + cell);
            }
        }
        return lines.stream().map(line -> line.toString().stripTrailing()).toList();
    }

    /** The cells that a text takes. */
    // Picocli knows the wide letters. It takes emoji for narrow, ± for wide and @| for markup.
    public static int width(String text) {
        if (text.chars().allMatch(c -> c < 0x300)) {
            return text.length();
        }
        String cells = EMOJI.matcher(ZERO_WIDTH.matcher(text).replaceAll("")).replaceAll("ee");
        return Ansi.OFF.text(cells.replace('@', 'a').replace('±', '+')).getCJKAdjustedLength();
    }
}

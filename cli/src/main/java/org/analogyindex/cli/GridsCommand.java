package org.analogyindex.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.internal.TextColumns;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.grid.GridListing;
import org.analogyindex.searcher.internal.parameter.GridParameters;
import org.analogyindex.searcher.result.Grid;
import org.analogyindex.searcher.result.Solution;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Lists grids: tables in which any two rows and two columns with four filled cells form an analogy.",
        footer = "  analogy grids --min-saturation 0.8 --fill")
final class GridsCommand extends Subcommand {
    private static final int TEXT_ROWS = 12;
    private static final int TEXT_COLUMNS = 6;

    @Mixin
    private final QueryOptions<GridQuery> chosen = new QueryOptions<>(GridParameters.QUERY);

    @Option(names = "--effort", paramLabel = "N", description = "Gives each grid N times the usual work budget.")
    private int effort = GridQuery.DEFAULT.effort();

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "The most rows to show; 0 is all (default: 12 as text, otherwise all).")
    private @Nullable Integer rows;

    @Option(
            names = "--columns",
            paramLabel = "N",
            description = "The most columns to show; 0 is all (default: 6 as text, otherwise all).")
    private @Nullable Integer columns;

    @Mixin
    private final ListingOptions listing = new ListingOptions(true);

    @Override
    public Integer call() throws IOException {
        GridQuery asked = chosen.query();
        GridQuery query = asked.withVaried(asked.varied() || listing.isScreen())
                .withHeadings(asked.headings() || listing.isText())
                .withEffort(effort)
                .withShown(
                        ListingOptions.limit("--rows", rows, listing.isText(), TEXT_ROWS),
                        ListingOptions.limit("--columns", columns, listing.isText(), TEXT_COLUMNS));
        try (StoredIndex opened = listing.open(terminal)) {
            TranslationOptions.noteIfNone(terminal, opened, query.translations());
            ResultText prose = new ResultText(terminal, opened);
            GridListing grids = opened.paradigms().grids(query, listing.resultsWanted());
            if (!listing.write(
                    terminal, grids, opened.paradigms().tableFor(query), grid -> text(grid, prose), "grids")) {
                terminal.note(listing.whyNone(opened, query.focus(), "grid"));
                return Exit.NO_ANSWER;
            }
            if (listing.isScreen() && !asked.varied() && !opened.ids().isTable()) {
                terminal.println("Any grid that mostly repeats earlier ones is left out, unless you give --limit 0.");
            }
            if (listing.cutShort > 0) {
                terminal.note("The work budget stopped " + NumberText.count(listing.cutShort, "grid")
                        + " from growing. Use --effort 10 to allow ten times as much.");
            }
            return Exit.DONE;
        }
    }

    private static String text(Grid grid, ResultText prose) {
        StringJoiner lines = new StringJoiner("\n", "", "\n");
        lines.add(prose.strong(String.format(
                Locale.ROOT,
                "%,d × %,d, %.0f%% full%s",
                grid.rows(),
                grid.columns(),
                Math.floor(100.0 * grid.filled() / grid.rows() / grid.columns()),
                grid.complete() ? "" : ", cut short")));
        int shown = grid.cells().get(0).size();
        TextColumns.lines(textRows(grid), " ", Integer.MAX_VALUE).forEach(line -> lines.add("  " + line));
        if (grid.cells().size() < grid.rows() || shown < grid.columns()) {
            lines.add("  (the fullest " + grid.cells().size() + " × " + shown + "; --rows 0 --columns 0 shows all)");
        }
        return lines.toString();
    }

    /** The headings, and then each row with any translations below it. Separators are cells too, so that these lack them. */
    private static List<List<String>> textRows(Grid grid) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(textRow(grid, "", grid.headings().stream(), " "));
        for (int i = 0; i < grid.cells().size(); i++) {
            List<Grid.@Nullable Cell> cells = grid.cells().get(i);
            String lemma = grid.lemmas().isEmpty() ? "" : grid.lemmas().get(i);
            rows.add(textRow(grid, lemma, cells.stream().map(GridsCommand::text), ":"));
            if (cells.stream()
                    .anyMatch(cell -> cell != null && !cell.translations().isEmpty())) {
                rows.add(textRow(grid, "", cells.stream().map(GridsCommand::translation), " "));
            }
        }
        return rows;
    }

    private static List<String> textRow(Grid grid, String lemma, Stream<String> cells, String separator) {
        List<String> row = new ArrayList<>();
        cells.forEach(cell -> Collections.addAll(row, Terminal.plain(cell), separator));
        row.remove(row.size() - 1);
        if (!grid.lemmas().isEmpty()) {
            row.addAll(0, List.of(Terminal.plain(lemma), " "));
        }
        return row;
    }

    private static String text(Grid.@Nullable Cell cell) {
        if (cell == null) {
            return "·";
        }
        String variants = cell.variants().isEmpty() ? "" : " | " + Tables.joined(cell.variants());
        return cell.text() + variants + (cell.kind() == Solution.Kind.GENERATED ? " (proposed)" : "");
    }

    /** Only the first, since all of them would make the columns too wide to read. */
    private static String translation(Grid.@Nullable Cell cell) {
        return cell == null || cell.translations().isEmpty()
                ? ""
                : "(" + cell.translations().get(0) + (cell.translations().size() > 1 ? " | …)" : ")");
    }
}

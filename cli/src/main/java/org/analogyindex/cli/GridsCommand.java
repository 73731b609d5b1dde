package org.analogyindex.cli;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.internal.TextColumns;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.grid.GridQuery;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.grid.GridWalk;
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
        GridQuery query = chosen.query()
                .withEffort(effort)
                .withShown(
                        ListingOptions.limit("--rows", rows, listing.isText(), TEXT_ROWS),
                        ListingOptions.limit("--columns", columns, listing.isText(), TEXT_COLUMNS));
        try (StoredIndex opened = listing.open(terminal)) {
            ResultText prose = new ResultText(terminal, opened);
            Iterator<Grid> grids = new GridWalk(opened.ids(), query, listing.resultsWanted());
            if (!listing.write(terminal, grids, Tables.GRID, grid -> text(grid, prose), "grids")) {
                terminal.note(listing.whyNone(opened, query.focus(), "grid"));
                return Exit.NO_ANSWER;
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
        List<List<String>> cells = grid.cells().stream()
                .map(row -> row.stream().map(GridsCommand::text).toList())
                .toList();
        TextColumns.lines(cells, " : ", shown).forEach(line -> lines.add("  " + line));
        if (grid.cells().size() < grid.rows() || shown < grid.columns()) {
            lines.add("  (the fullest " + grid.cells().size() + " × " + shown + "; --rows 0 --columns 0 shows all)");
        }
        return lines.toString();
    }

    private static String text(Grid.@Nullable Cell cell) {
        return cell == null
                ? "·"
                : Terminal.plain(cell.text()) + (cell.kind() == Solution.Kind.GENERATED ? " (proposed)" : "");
    }
}

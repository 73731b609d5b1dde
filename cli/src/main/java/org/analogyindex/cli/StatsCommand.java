package org.analogyindex.cli;

import java.io.IOException;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.StatisticsText;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.Tables;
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
        try (AnalogyIndex opened = index.open(terminal)) {
            format.print(terminal, Tables.STATISTICS, opened.statistics(), StatisticsText::table);
        }
        return Exit.DONE;
    }
}

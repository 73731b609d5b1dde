package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.analogyindex.cli.internal.BuildArguments;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.ProgressLine;
import org.analogyindex.cli.internal.ResultText;
import org.analogyindex.cli.internal.StatisticsText;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.Progress;
import org.analogyindex.core.Statistics;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Tables;
import org.analogyindex.searcher.internal.StoredIndex;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Builds an index on this machine. The Spark build extends it, and so takes the same options. */
@Command(
        description = "Builds an index of all analogies in a corpus, replacing the folder's index in one step.",
        footer = "  analogy index corpus.txt.gz --scheme char -i my-index")
public class IndexCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Corpus files; - is standard input.")
    private List<String> files = List.of();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Option(names = "--append", description = "Add to the index, under its own scheme, model and mask.")
    private boolean append;

    @Mixin
    private final BuildArguments arguments = new BuildArguments();

    @Mixin
    private final FormatOption format = new FormatOption();

    protected IndexCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        long started = System.nanoTime();
        BuildOptions options = append ? appendOptions() : arguments.buildOptions();
        ResultWriter<Statistics> writer = format.open(
                terminal, Tables.STATISTICS, false, built -> summary(built, (System.nanoTime() - started) / 1e9));
        Statistics statistics;
        try (ProgressLine progress = new ProgressLine(terminal)) {
            IndexBuilder builder = builder(options, progress);
            Supplier<RawCorpus> corpus = () -> read(files, arguments.readOptions(), progress);
            statistics = append ? builder.append(corpus, index.folder()) : builder.build(corpus, index.folder());
        }
        writer.write(statistics);
        writer.finish();
        return Exit.DONE;
    }

    /** Reads the files that the user named. */
    protected RawCorpus read(List<String> names, ReadOptions options, Progress progress) {
        return RawCorpus.read(names, options, progress);
    }

    /** Gives the builder, and with it the place where the search runs. */
    protected IndexBuilder builder(BuildOptions options, Progress progress) {
        return new IndexBuilder(options, progress);
    }

    private BuildOptions appendOptions() throws IOException {
        try (AnalogyIndex old = AnalogyIndex.open(index.folder())) {
            return arguments.appendOptions(StoredIndex.of(old).store().manifest());
        }
    }

    private String summary(Statistics statistics, double seconds) {
        return String.format(
                Locale.ROOT,
                "Indexed %s into %s in %.1f s, under %s.%n%s%n%s%nNext: analogy %s%s",
                ResultText.count(statistics.analogies().sentences(), "sentence", "sentences"),
                Terminal.plain(index.folder().toString()),
                seconds,
                StatisticsText.settings(statistics.settings()),
                StatisticsText.lines(statistics.lines()),
                StatisticsText.analogies(statistics.analogies()),
                statistics.analogies().count() == 0 ? "stats" : "clusters",
                index.asArguments());
    }
}

package org.analogyindex.cli;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.FormatOption;
import org.analogyindex.cli.internal.IndexOption;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.cli.internal.VectorUpkeep;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.internal.build.SampleSentences;
import org.analogyindex.indexer.internal.command.BuildArguments;
import org.analogyindex.searcher.form.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Builds an index on this machine. */
@Command(
        description = "Builds an index of all analogies in a corpus, replacing the folder's index in one step.",
        footer = "  analogy index corpus.txt.gz --scheme char -i my-index")
final class IndexCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Corpus files; - is standard input.")
    private List<String> files = List.of();

    @Mixin
    private final IndexOption index = new IndexOption();

    @Mixin
    private final BuildArguments arguments = new BuildArguments();

    @Mixin
    private final FormatOption format = new FormatOption();

    @Override
    public Integer call() throws IOException {
        long started = System.nanoTime();
        BuildOptions options = arguments.buildOptions();
        VectorUpkeep vectors = new VectorUpkeep(terminal, index);
        if (arguments.appends()) {
            vectors.beforeAppend();
        }
        Statistics statistics = terminal.withProgress(progress -> {
            IndexBuilder builder = new IndexBuilder(options, progress);
            Supplier<RawCorpus> corpus = () -> RawCorpus.read(files, arguments.readOptions(), progress);
            return arguments.appends() ? builder.append(corpus, index.folder()) : builder.build(corpus, index.folder());
        });
        format.print(
                terminal, Tables.STATISTICS, statistics, built -> summary(built, (System.nanoTime() - started) / 1e9));
        vectors.afterAppend();
        return Exit.DONE;
    }

    private String summary(Statistics statistics, double seconds) {
        return BuildSummary.of(statistics, Terminal.plain(index.folder().toString()), seconds) + "\n\n"
                + SampleSentences.of(index.folder()).stream()
                        .map(Terminal::visible)
                        .collect(Collectors.joining("\n"))
                + "\n\n" + next(statistics);
    }

    private String next(Statistics statistics) {
        if (statistics.analogies().count() > 0) {
            return "Next: analogy edits" + index.asArguments();
        }
        Scheme scheme = statistics.settings().scheme();
        boolean isWordList = (scheme == Scheme.WORD || scheme == Scheme.SPACE)
                && statistics.tokens().perLine().mean() < 2;
        return isWordList
                ? "This looks like a word list, whose analogies lie inside its words. Next: index it again with --scheme char"
                : "Next: analogy stats" + index.asArguments();
    }
}

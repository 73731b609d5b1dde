package org.analogyindex.cli;

import java.nio.file.Path;
import java.util.List;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.ForceOption;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.internal.NumberText;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.internal.command.ReadArguments;
import org.analogyindex.indexer.internal.command.ThreadsOption;
import org.analogyindex.research.study.Study;
import org.analogyindex.research.study.StudyOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Compares corpora by clusters, analogies, density and proportion, under each scheme and mask.",
        footer = "  analogy study aligned.tsv news.txt.gz --sample 3000 -o my-study")
final class StudyCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "Each file is a corpus, and so is each column of a table with a header; - is standard input.")
    private List<Path> files = List.of();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder for report.html and results.csv.")
    private Path output = Path.of("");

    @Option(names = "--release", description = "Also write each run's clusters and a data card, under DIR/release.")
    private boolean release;

    @Option(
            names = {"--scheme", "--schemes"},
            split = ",",
            paramLabel = "SCHEME",
            description = "The schemes (default: char,unigram,bpe,word). For tokenised text, take space for word.")
    private List<Scheme> schemes = StudyOptions.DEFAULT.schemes();

    @Option(
            names = {"--mask", "--masks"},
            split = ",",
            paramLabel = "MASK",
            description = "Each is none, least[:S] or most[:S] (default: none,least:0.2,most:0.2).")
    private List<String> masks = StudyOptions.DEFAULT.masks();

    @Option(names = "--sample", paramLabel = "N", description = "Draw N distinct sentences from each corpus.")
    private @Nullable Integer sample;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the samples (default: 1).")
    private @Nullable Long seed;

    @Option(names = "--vocab", paramLabel = "N", description = "The size of the sub-word models (default: 1000).")
    private int vocabulary = BuildOptions.DEFAULT.vocabulary();

    @Option(names = "--keep-case", description = "Tell capitals from small letters.")
    private boolean keepCase;

    @Option(
            names = "--lexicon",
            paramLabel = "LANGUAGE|PATH",
            description = "The lexicon for the morph scheme (default: chosen from the text).")
    private @Nullable String lexicon;

    @Mixin
    private final ForceOption force = new ForceOption();

    @Mixin
    private final ReadArguments read = new ReadArguments();

    @Mixin
    private final ThreadsOption threads = new ThreadsOption();

    @Option(names = "--go-ahead", description = "Make a run even if its estimate of time or memory is past a limit.")
    private boolean goAhead;

    @Override
    public Integer call() {
        long started = System.nanoTime();
        StudyOptions options = options();
        int runs = terminal.withProgress(
                progress -> Study.run(files, options, output, progress).size());
        String seconds = NumberText.decimal((System.nanoTime() - started) / 1e9, 1);
        terminal.println("Made " + NumberText.count(runs, "run") + " in " + seconds + " s. Wrote:");
        for (String name : Study.mainFiles(options)) {
            terminal.println("  " + Terminal.plain(output.resolve(name).toString()));
        }
        return Exit.DONE;
    }

    private StudyOptions options() {
        if (seed != null && sample == null) {
            throw new BadInputException("--seed chooses a sample: give --sample N too");
        }
        return new StudyOptions(
                schemes,
                masks,
                sample,
                seed == null ? StudyOptions.DEFAULT.seed() : seed,
                read.options(),
                BuildOptions.DEFAULT
                        .withKeepCase(keepCase)
                        .withLexicon(lexicon)
                        .withVocabulary(vocabulary)
                        .withThreads(threads.count())
                        .withGoAhead(goAhead),
                release,
                force.given());
    }
}

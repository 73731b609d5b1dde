package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.internal.BuildSummary;
import org.analogyindex.core.internal.Limits;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.BuildRules;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.build.SampleSentences;
import org.analogyindex.indexer.internal.command.BuildArguments;
import org.analogyindex.indexer.internal.command.ErrorText;
import org.analogyindex.searcher.form.Format;
import org.analogyindex.searcher.form.ResultWriter;
import org.analogyindex.searcher.form.Tables;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code spark-submit} runs: a build with Hadoop paths as input and the search on a cluster. */
@Command(
        name = "analogy-spark.jar",
        sortOptions = false,
        usageHelpWidth = 100,
        description = "Builds an index on a Spark cluster. A FILE is any Hadoop path, folder or pattern.",
        footerHeading = "%nExample:%n",
        footer = "  spark-submit analogy-spark.jar hdfs:///corpus --scheme char --checkpoint hdfs:///tmp/run -i index")
public final class SparkIndexCommand implements Callable<Integer> {
    private static final int FAILED = 2;
    /** Held, since the logging system keeps only a weak reference, and the level would be lost. */
    private static final Logger LUCENE_LOG = Logger.getLogger("org.apache.lucene");

    private final OutputStream out;
    private final DriverLog log;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Corpus files, folders or patterns.")
    private List<String> files = List.of();

    @Option(
            names = {"-i", "--index"},
            paramLabel = "DIR",
            description = "The index's folder, on the driver's disk.")
    private Path folder = Path.of("index-data", "default");

    @Mixin
    private final BuildArguments arguments = new BuildArguments();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, json, jsonl, tsv or csv.")
    private Format format = Format.TEXT;

    @Option(
            names = "--checkpoint",
            paramLabel = "DIR",
            description = "A Hadoop folder that keeps finished tasks, so that the same command can resume.")
    private @Nullable String checkpoint;

    @Option(
            names = "--tasks",
            paramLabel = "N",
            description = "How many tasks to cut the search into (default: by its estimated cost).")
    private @Nullable Integer tasks;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private SparkIndexCommand(OutputStream out, DriverLog log) {
        this.out = out;
        this.log = log;
    }

    public static void main(String[] args) {
        int status = run(System.out, new PrintWriter(System.err, true, UTF_8), args);
        // A cluster manager takes even System.exit(0) for a crash.
        if (status != 0) {
            System.exit(status);
        }
    }

    static int run(OutputStream out, PrintWriter err, String... args) {
        LUCENE_LOG.setLevel(Level.SEVERE);
        DriverLog log = new DriverLog(err);
        CommandLine line = new CommandLine(new SparkIndexCommand(out, log))
                .setOut(new PrintWriter(out, true, UTF_8))
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, SparkIndexCommand::localPath)
                .setParameterExceptionHandler((fault, arguments) -> {
                    log.error(ErrorText.SPARK.of(fault));
                    return FAILED;
                })
                .setExecutionExceptionHandler((fault, command, parsed) -> fail(fault, log, err));
        try {
            return line.execute(args);
        } catch (OutOfMemoryError e) {
            return fail(e, log, err);
        }
    }

    /** Spark and Lucene wrap the faults that they meet, so the whole chain of causes is searched. */
    private static int fail(Throwable fault, DriverLog log, PrintWriter err) {
        for (Throwable link = fault; link != null; link = link.getCause()) {
            if (link instanceof AnalogyException error) {
                log.error(ErrorText.SPARK.of(error));
                return FAILED;
            } else if (link instanceof OutOfMemoryError) {
                log.error("out of memory: raise --driver-memory, or --executor-memory if a task failed");
                return FAILED;
            }
        }
        fault.printStackTrace(err);
        return FAILED;
    }

    @Override
    public Integer call() throws IOException {
        long started = System.nanoTime();
        if (tasks != null) {
            Limits.requireRange("tasks", tasks, 1, TaskPlan.MOST_TASKS);
        }
        ResultWriter<Statistics> writer =
                format == Format.TEXT ? null : ResultWriter.of(format, Tables.STATISTICS, false, out);
        BuildOptions options = arguments.buildOptions();
        if (!arguments.appends()) {
            BuildRules.checkNew(options); // The pipeline would too, but only after Spark has started.
        }
        log.stage("Starting", -1);
        try (SparkLease lease = new SparkLease(new SparkConf())) {
            Configuration hadoop = lease.hadoop();
            Checkpoint finished = checkpoint == null ? null : new Checkpoint(checkpoint, hadoop);
            BuildPipeline pipeline = new BuildPipeline(options, log)
                    .withExtractor(new SparkExtractor(lease::spark, finished, tasks, lease::release));
            Supplier<CorpusTexts> corpus = () -> {
                CorpusTexts texts = HadoopCorpus.read(files, hadoop, arguments.readOptions(), log);
                lease.spark(); // If Spark cannot start, that is said before the planning.
                return texts;
            };
            Statistics statistics =
                    arguments.appends() ? pipeline.append(corpus, folder) : pipeline.build(corpus, folder);
            if (writer == null) {
                String summary = BuildSummary.of(statistics, folder.toString(), (System.nanoTime() - started) / 1e9);
                out.write((summary + "\n").getBytes(UTF_8));
            } else {
                writer.writeAll(List.of(statistics).iterator());
            }
            SampleSentences.of(folder).forEach(log::note);
            log.reportStages();
        }
        return 0;
    }

    /** Left alone, Java would take {@code hdfs://host/index} for a local folder called {@code hdfs:}. */
    private static Path localPath(String name) {
        if (name.matches("[A-Za-z][A-Za-z0-9+.-]+:/.*")) {
            throw new BadInputException(name
                    + " must be a plain path on the driver's disk: only the corpus and the checkpoint are Hadoop's");
        }
        return Path.of(name);
    }
}

package org.analogyindex.spark;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.analogyindex.cli.IndexCommand;
import org.analogyindex.cli.Main;
import org.analogyindex.cli.internal.Exit;
import org.analogyindex.cli.internal.Terminal;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** What {@code spark-submit} runs: the command {@code index}, with Hadoop paths as input and the search on a cluster. */
@Command(
        name = "analogy-spark.jar",
        sortOptions = false,
        usageHelpWidth = 100,
        description = "Builds an index on a Spark cluster. A FILE is any Hadoop path, folder or pattern.",
        footerHeading = "%nExample:%n",
        footer = "  spark-submit analogy-spark.jar hdfs:///corpus --scheme char --checkpoint hdfs:///tmp/run -i index")
public final class SparkIndexCommand extends IndexCommand {
    private final Terminal terminal;
    private final StageClock clock = new StageClock();
    private @Nullable JavaSparkContext context;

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

    private SparkIndexCommand(Terminal terminal) {
        super(terminal);
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        Terminal terminal =
                Terminal.ofProcess(new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        int status = run(terminal, args);
        // A cluster manager takes even System.exit(0) for a crash.
        if (status != Exit.DONE) {
            System.exit(status);
        }
    }

    static int run(Terminal terminal, String... args) {
        CommandLine line = new CommandLine(new SparkIndexCommand(terminal));
        line.getCommandSpec()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build());
        line.registerConverter(Path.class, SparkIndexCommand::localPath);
        return Main.execute(line, terminal, args);
    }

    @Override
    public Integer call() throws IOException {
        if (tasks != null && (tasks < 1 || tasks > TaskPlan.MOST_TASKS)) {
            throw new BadInputException("--tasks must be from 1 to " + TaskPlan.MOST_TASKS + ", not " + tasks);
        }
        try {
            Integer status = super.call();
            terminal.note(clock.report());
            return status;
        } finally {
            if (context != null) {
                context.close();
            }
        }
    }

    @Override
    protected BuildPipeline builder(BuildOptions options, Progress progress) {
        JavaSparkContext spark = context(progress);
        Checkpoint store = checkpoint == null ? null : new Checkpoint(checkpoint, spark.hadoopConfiguration());
        return new BuildPipeline(options, clock.timing(progress))
                .withExtractor(new SparkExtractor(spark, store, tasks, options.threads()));
    }

    @Override
    protected CorpusTexts read(List<String> names, ReadOptions options, Progress progress) {
        return HadoopCorpus.read(names, context(progress).hadoopConfiguration(), options, clock.timing(progress));
    }

    /** Starts Spark at its first use, which is after the options have been checked. */
    private JavaSparkContext context(Progress progress) {
        if (context == null) {
            clock.timing(progress).stage("Starting", -1);
            context = new JavaSparkContext(new SparkConf()
                    .setIfMissing("spark.log.level", "WARN")
                    // All bulk data is in primitive arrays, and Spark's Kryo cannot make the records that hold them.
                    .set("spark.serializer", JavaSerializer.class.getName()));
        }
        return context;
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

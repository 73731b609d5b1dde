package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.analogyindex.core.AnalogyException;
import org.analogyindex.core.BadInputException;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.scheme.MaskRule;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.BuildRules;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.indexer.internal.build.SampleSentences;
import org.apache.hadoop.conf.Configuration;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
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

    private final PrintWriter out;
    private final DriverLog log;

    @Parameters(arity = "1..*", paramLabel = "FILE", description = "Corpus files, folders or patterns.")
    private List<String> files = List.of();

    @Option(
            names = {"-i", "--index"},
            paramLabel = "DIR",
            description = "The index's folder, on the driver's disk.")
    private Path folder = Path.of("index-data", "default");

    @Option(names = "--append", description = "Add to the index, under its own settings.")
    private boolean append;

    @Option(names = "--scheme", paramLabel = "SCHEME", description = "word, space, char, bpe or unigram.")
    private @Nullable Scheme scheme;

    @Option(names = "--keep-case", description = "Tell capitals from small letters.")
    private boolean keepCase;

    @Option(names = "--mask", paramLabel = "least|most[:S]", description = "Treat rare or common tokens as one.")
    private @Nullable MaskRule mask;

    @Option(names = "--vocab", paramLabel = "N", description = "The size of the sub-word model to train.")
    private @Nullable Integer vocabulary;

    @Option(names = "--model", paramLabel = "FILE", description = "A SentencePiece model, on the driver's disk.")
    private @Nullable Path model;

    @Option(names = "--column", paramLabel = "N|NAME", description = "The column that holds the text.")
    private @Nullable String column;

    @Option(names = "--lang", paramLabel = "CODE", description = "The language to keep, or all.")
    private @Nullable String lang;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The files' encoding.")
    private Charset encoding = ReadOptions.DEFAULT.encoding();

    @Option(
            names = "--split",
            paramLabel = "sentences|lines",
            description = "Cut the text into sentences, or take each line as one (default: cut plain prose).")
    private ReadOptions.@Nullable Split split;

    @Option(names = "--translation", paramLabel = "N|NAME", description = "The column that holds the translation.")
    private @Nullable String translation;

    @Option(names = "--translation-file", paramLabel = "FILE", description = "Translates a corpus file line by line.")
    private List<String> translationFiles = new ArrayList<>();

    @Option(names = "--go-ahead", description = "Build even if the estimate of memory or disk is past a limit.")
    private boolean goAhead;

    @Option(names = "--threads", paramLabel = "N", description = "The driver's threads.")
    private int threads = BuildOptions.DEFAULT.threads();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text, json, jsonl, tsv or csv.")
    private SummaryFormat format = SummaryFormat.TEXT;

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

    private SparkIndexCommand(PrintWriter out, DriverLog log) {
        this.out = out;
        this.log = log;
    }

    public static void main(String[] args) {
        int status = run(new PrintWriter(System.out, true, UTF_8), new PrintWriter(System.err, true, UTF_8), args);
        // A cluster manager takes even System.exit(0) for a crash.
        if (status != 0) {
            System.exit(status);
        }
    }

    static int run(PrintWriter out, PrintWriter err, String... args) {
        LUCENE_LOG.setLevel(Level.SEVERE);
        DriverLog log = new DriverLog(err);
        CommandLine line = new CommandLine(new SparkIndexCommand(out, log))
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Path.class, SparkIndexCommand::localPath)
                .registerConverter(MaskRule.class, MaskRule::parse)
                .setParameterExceptionHandler((fault, arguments) -> {
                    log.error(
                            fault.getCause() instanceof AnalogyException error
                                    ? error
                                    : new BadInputException(fault.getMessage() + " (see --help)"));
                    return FAILED;
                })
                .setExecutionExceptionHandler((fault, command, parsed) -> fail(fault, log, err));
        line.getCommandSpec()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build());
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
                log.error(error);
                return FAILED;
            } else if (link instanceof OutOfMemoryError) {
                log.note("analogy: out of memory: raise --driver-memory, or --executor-memory if a task failed");
                return FAILED;
            }
        }
        fault.printStackTrace(err);
        return FAILED;
    }

    @Override
    public Integer call() throws IOException {
        long started = System.nanoTime();
        if (tasks != null && (tasks < 1 || tasks > TaskPlan.MOST_TASKS)) {
            throw new BadInputException("--tasks must be from 1 to " + TaskPlan.MOST_TASKS + ", not " + tasks);
        }
        BuildOptions options = BuildOptions.DEFAULT
                .withScheme(scheme)
                .withKeepCase(keepCase)
                .withMask(mask)
                .withVocabulary(vocabulary)
                .withModelFile(model)
                .withThreads(threads)
                .withGoAhead(goAhead);
        if (!append) {
            BuildRules.checkNew(options); // The pipeline would too, but only after Spark has started.
        }
        log.stage("Starting", -1);
        SparkConf settings = new SparkConf()
                .setIfMissing("spark.log.level", "WARN")
                // All bulk data is in primitive arrays, and Spark's Kryo cannot make the records that hold them.
                .set("spark.serializer", JavaSerializer.class.getName());
        try (JavaSparkContext spark = new JavaSparkContext(settings)) {
            Configuration hadoop = spark.hadoopConfiguration();
            Checkpoint finished = checkpoint == null ? null : new Checkpoint(checkpoint, hadoop);
            BuildPipeline pipeline =
                    new BuildPipeline(options, log).withExtractor(new SparkExtractor(spark, finished, tasks, threads));
            Supplier<CorpusTexts> corpus = () -> HadoopCorpus.read(
                    files, hadoop, new ReadOptions(column, lang, encoding, translation, translationFiles, split), log);
            Statistics statistics = append ? pipeline.append(corpus, folder) : pipeline.build(corpus, folder);
            out.append(format.write(statistics, folder, (System.nanoTime() - started) / 1e9))
                    .flush();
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

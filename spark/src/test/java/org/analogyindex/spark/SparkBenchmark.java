package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.analogyindex.core.Progress;
import org.analogyindex.indexer.corpus.ReadOptions;
import org.analogyindex.indexer.internal.corpus.CorpusReader;
import org.analogyindex.spark.Cluster.Child;
import org.apache.commons.io.file.PathUtils;

/** What {@code bench/spark.sh} runs. It lives with the tests, whose cluster it shares, and prints Markdown. */
final class SparkBenchmark {
    private static final int CORES = 2;
    private static final int ROUNDS = 3;
    /** A build that takes longer than this is compared only once. */
    private static final double LONG_SECONDS = 30;

    private static final String ANALOGIES = "([0-9,]+) analog\\w+, involving";

    private final Path root;
    private final Path folder;
    private final Cluster cluster;
    private final List<String> lines = new ArrayList<>();

    /** Live heap for each sentence during the search, in bytes. Spark's own is counted in, so it errs high. */
    private record Memory(double driver, double executor) {}

    private SparkBenchmark(Path root, Path folder, Cluster cluster, String corpus) {
        this.root = root;
        this.folder = folder;
        this.cluster = cluster;
        CorpusReader.read(corpus, ReadOptions.DEFAULT, source -> lines.add(source.text()), Progress.NONE);
    }

    /** Takes the repository's root, the number of sentences to compare at, and a corpus. */
    public static void main(String[] args) throws Exception {
        Path root = Path.of(args[0]).toAbsolutePath();
        Path folder = Files.createTempDirectory("analogy-spark");
        // The options that the launcher gives a local build.
        List<String> options = List.of(
                "-XX:+UseParallelGC",
                "-XX:+UseTransparentHugePages",
                "@" + root.resolve("cli/src/main/sh/jvm/build.options").normalize());
        try (Cluster cluster = new Cluster(root.resolve("spark/target"), folder, options)) {
            new SparkBenchmark(root, folder, cluster, args[2]).run(Integer.parseInt(args[1]));
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private void run(int size) throws Exception {
        if (size > lines.size()) {
            throw new IllegalArgumentException("the corpus has only " + lines.size() + " lines");
        }
        String launcher = root.resolve("analogy").toString();
        output(launcher, "--version"); // It rebuilds what is stale, which must not be timed.
        Child worker = cluster.start().get(0);
        List<CostModel.Run> runs = new ArrayList<>();
        print("| Sentences | Build | Analogies | Seconds | Of which search |\n|--:|---|--:|--:|--:|");
        for (int sentences : new int[] {size / 8, size / 4, size / 2}) {
            onSpark(sentences, runs);
        }
        List<Double> ratios = new ArrayList<>();
        for (double seconds = 0; ratios.size() < ROUNDS && seconds < LONG_SECONDS; ) {
            String analogies = onSpark(size, runs);
            String corpus = corpus(size).toString();
            long started = System.nanoTime();
            String local = output(launcher, "index", corpus, "--scheme=char", "--threads=" + CORES, index());
            seconds = secondsSince(started);
            print("| %,d | local, two threads | %s | %.1f | |", size, find(ANALOGIES, local), seconds);
            if (!find(ANALOGIES, local).equals(analogies)) {
                throw new AssertionError("the two builds disagree");
            }
            ratios.add(runs.get(runs.size() - 1).seconds() / seconds);
        }
        ratios.sort(null);
        print(
                "\nAt %,d sentences, Spark takes a median %.2f times as long as the local build.",
                size, ratios.get(ratios.size() / 2));
        project(CostModel.fit(runs, CORES), runs, memory(worker, Math.min(lines.size(), 3 * size)));
    }

    /** Adds one build to the runs, and returns its number of analogies. */
    private String onSpark(int sentences, List<CostModel.Run> runs) throws Exception {
        Path file = corpus(sentences);
        long started = System.nanoTime();
        String log = cluster.submit("run" + runs.size(), file, "--scheme=char", index())
                .succeed();
        double seconds = secondsSince(started);
        double search = Double.parseDouble(find("(?s)The dense search.* searching ([0-9]+\\.[0-9]+)", log));
        runs.add(new CostModel.Run(sentences, seconds, search));
        print("| %,d | Spark, two workers | %s | %.1f | %.1f |", sentences, find(ANALOGIES, log), seconds, search);
        return find(ANALOGIES, log);
    }

    private static void project(CostModel model, List<CostModel.Run> runs, Memory memory) {
        double miss = runs.stream()
                .mapToDouble(run -> Math.abs(model.seconds(run.sentences(), CORES) / run.seconds() - 1))
                .max()
                .orElseThrow();
        print("\n    %s\n", model);
        print("The model is within %.0f%% of every run.", Math.ceil(100 * miss));
        print(
                "Live heap is %.0f bytes a sentence in the driver, and %.0f in an executor.",
                memory.driver, memory.executor);
        print("\n| Projected | Core-hours | Driver's own time | On 100 cores | On 1,000 cores | Driver's live heap"
                + " | Executor's live heap |\n|---|--:|--:|--:|--:|--:|--:|");
        for (int n : new int[] {10_000_000, 100_000_000}) {
            print(
                    "| %d million | %,.0f | %.2f h | %.2f h | %.2f h | %.0f GB | %.0f GB |",
                    n / 1_000_000,
                    model.coreSeconds(n) / 3600,
                    model.driverSeconds(n) / 3600,
                    model.seconds(n, 100) / 3600,
                    model.seconds(n, 1000) / 3600,
                    memory.driver * n / 1e9,
                    memory.executor * n / 1e9);
        }
    }

    /** Starts one more build, weighs it once its search is under way, and ends it. */
    private Memory memory(Child worker, int sentences) throws Exception {
        Child driver = cluster.submit("memory", corpus(sentences), "--scheme=char", "--tasks=4000", index());
        driver.await(
                "a finished task", () -> Cluster.executorLog(worker, "memory").contains("Finished task"));
        long executor = worker.process().children().findFirst().orElseThrow().pid();
        double inExecutor = liveHeap(executor) / sentences;
        Memory memory = new Memory(liveHeap(driver.process().pid()) / sentences, inExecutor);
        driver.kill();
        return memory;
    }

    private double liveHeap(long pid) throws Exception {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        return Double.parseDouble(find("Total +\\d+ +(\\d+)", output(jcmd, Long.toString(pid), "GC.class_histogram")));
    }

    private Path corpus(int sentences) throws IOException {
        return Files.write(folder.resolve("corpus.txt"), lines.subList(0, sentences));
    }

    private String index() {
        return "--index=" + folder.resolve("index");
    }

    private static String output(String... command) throws Exception {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new AssertionError(String.join(" ", command) + " failed:\n" + output);
        }
        return output;
    }

    private static String find(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        if (!matcher.find()) {
            throw new AssertionError("nothing matches " + pattern + " in:\n" + text);
        }
        return matcher.group(1);
    }

    private static double secondsSince(long started) {
        return (System.nanoTime() - started) / 1e9;
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is in a library that the project does not have.
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}

package org.analogyindex.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;

/**
 * A standalone master and workers of one core each, as processes on 127.0.0.1, at free ports. Closing it ends every
 * process that it started, and so does the end of this JVM.
 */
final class Cluster implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    private final Path target;
    private final Path folder;
    private final List<String> javaOptions;
    private final List<Child> children = new CopyOnWriteArrayList<>();
    private final Thread hook = new Thread(this::killAll);
    private String master = "local[2]";

    /** A process, and the file that has all that it printed. */
    record Child(Process process, Path logFile) {
        String log() {
            return read(logFile);
        }

        /** Waits until the condition holds, which must be before the process ends. */
        void await(String what, Callable<Boolean> condition) throws Exception {
            long deadline = System.nanoTime() + PATIENCE.toNanos();
            while (true) {
                boolean alive = process.isAlive();
                if (condition.call()) {
                    return;
                } else if (!alive || System.nanoTime() - deadline > 0) {
                    throw new AssertionError("waited in vain for " + what + ":\n" + log());
                }
                Thread.sleep(20);
            }
        }

        int status() throws Exception {
            await("the end", () -> !process.isAlive());
            return process.exitValue();
        }

        /** Waits for a good end, and returns the log. */
        String succeed() throws Exception {
            if (status() != 0) {
                throw new AssertionError("exit status " + status() + ":\n" + log());
            }
            return log();
        }

        /** Ends the process and its descendants without warning, as a power cut would. */
        void kill() {
            List<ProcessHandle> descendants = process.descendants().toList();
            process.destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            process.onExit().join();
        }
    }

    /**
     * Starts nothing yet. Until {@link #start}, a submission runs in its own JVM.
     *
     * @param target the module's build folder
     * @param folder where logs and scratch files go
     * @param javaOptions for the driver and the executors
     */
    Cluster(Path target, Path folder, List<String> javaOptions) throws IOException {
        this.target = target.toAbsolutePath();
        this.folder = Files.createDirectories(folder).toAbsolutePath();
        this.javaOptions = javaOptions;
        // By this file, a worker knows an installation from a source tree.
        Files.writeString(this.target.resolve("spark-home/RELEASE"), "");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Starts the master and two workers, and returns the workers. */
    List<Child> start() throws Exception {
        Child process = daemon("master.Master");
        Matcher url =
                Pattern.compile("Starting Spark master at (spark://\\S+)\\R").matcher("");
        process.await("the master", () -> url.reset(process.log()).find());
        master = url.group(1);
        List<Child> workers = List.of(launchWorker(), launchWorker());
        for (Child worker : workers) {
            awaitRegistration(worker);
        }
        return workers;
    }

    Child addWorker() throws Exception {
        Child worker = launchWorker();
        awaitRegistration(worker);
        return worker;
    }

    /** All that a worker's executors have logged for one application. */
    static String executorLog(Child worker, String application) throws IOException {
        Path work = worker.logFile().resolveSibling("work").resolve(application);
        if (!Files.isDirectory(work)) {
            return "";
        }
        try (Stream<Path> executors = Files.list(work)) {
            List<Path> logs = executors
                    .map(executor -> executor.resolve("stderr"))
                    .filter(Files::exists)
                    .toList();
            return String.join("", logs.stream().map(Cluster::read).toList());
        }
    }

    /** Runs {@code spark-submit} on our jar. Paths and numbers may stand among the arguments. */
    Child submit(String application, Object... arguments) throws IOException {
        List<String> words = new ArrayList<>(javaOptions);
        words.addAll(
                List.of("-Xmx3g", "org.apache.spark.deploy.SparkSubmit", "--master", master, "--name", application));
        Map.of(
                        "spark.ui.enabled",
                        "false",
                        "spark.driver.host",
                        LOOPBACK,
                        "spark.executor.memory",
                        "1g",
                        "spark.executor.extraJavaOptions",
                        String.join(" ", javaOptions))
                .forEach((key, value) -> words.addAll(List.of("--conf", key + "=" + value)));
        words.add(target.resolve("analogy-spark.jar").toString());
        Arrays.stream(arguments).map(Object::toString).forEach(words::add);
        return java(words);
    }

    @Override
    public void close() {
        killAll();
        Runtime.getRuntime().removeShutdownHook(hook);
    }

    private void killAll() {
        children.forEach(Child::kill);
    }

    private Child launchWorker() throws IOException {
        return daemon("worker.Worker", "--cores", "1", "--memory", "2g", "--work-dir", "work", master);
    }

    private static void awaitRegistration(Child worker) throws Exception {
        worker.await("a worker", () -> worker.log().contains("Successfully registered with master"));
    }

    private Child daemon(String name, String... arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Dspark.master.rest.enabled=false",
                "-Dspark.master.useAppNameAsAppId.enabled=true",
                "org.apache.spark.deploy." + name));
        words.addAll(List.of("--host", LOOPBACK, "--port", "0", "--webui-port", "0"));
        words.addAll(List.of(arguments));
        return java(words);
    }

    private Child java(List<String> arguments) throws IOException {
        Path own = Files.createTempDirectory(folder, "process");
        Path home = target.resolve("spark-home");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of("-Djava.io.tmpdir=" + own, "-cp", home.resolve("jars") + "/*"));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(own.toFile())
                .redirectErrorStream(true)
                .redirectOutput(own.resolve("log").toFile());
        // The settings of a Spark that the developer has installed must not lead anywhere else.
        builder.environment().keySet().removeIf(name -> name.matches("(SPARK|HADOOP|YARN)_.*"));
        builder.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "SPARK_HOME",
                        home.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        LOOPBACK,
                        "SPARK_LOCAL_HOSTNAME",
                        LOOPBACK));
        Child child = new Child(builder.start(), own.resolve("log"));
        children.add(child);
        return child;
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

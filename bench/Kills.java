import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.verify.Verification;
import org.analogyindex.searcher.verify.Verifier;
import org.analogyindex.store.internal.vectors.VectorFolder;
import org.analogyindex.store.internal.vectors.VectorSet;
import org.apache.lucene.util.IOUtils;

/**
 * Sends SIGKILL to {@code index}, {@code index --append} and {@code vectors add} in turn. After each kill the index must
 * pass {@code verify}, and hold exactly what it held before or what the command would have left. Run it from the root:
 *
 * <pre>./analogy --version && java -cp cli/target/analogy.jar bench/Kills.java [KILLS [SEED]]</pre>
 *
 * Four kills in five wait for the command's first new file, and so hit the writing stage. The folder is never tidied
 * between rounds, so each run also meets what the killed ones left. Change no source meanwhile: the launcher would
 * build again, and that build would be killed.
 */
public final class Kills {
    private static final List<String> KINDS = List.of("index", "append", "vectors");

    private final Path work = Files.createTempDirectory("kills");
    private final Path index = work.resolve("index");
    private final Random random;

    /** A hash of all sentences and analogies, and one of all vectors. */
    private record State(int sentences, int vectors) {}

    /** How long a whole run took to start writing, and to write. */
    private record Timing(long startNanos, long writingNanos) {}

    private Kills(long seed) throws IOException {
        random = new Random(seed);
    }

    public static void main(String[] arguments) throws Exception {
        int kills = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1000;
        new Kills(arguments.length > 1 ? Long.parseLong(arguments[1]) : 1).run(kills);
    }

    private void run(int kills) throws Exception {
        writeInputs();
        // Whole runs give the expected states and the timings. Each of two versions has a corpus and a vector file.
        int[] built = new int[2];
        int[] appended = new int[2];
        int[] vectors = new int[2];
        Map<String, Timing> timings = new TreeMap<>();
        for (int version = 0; version < 2; version++) {
            for (String kind : List.of("index", "vectors", "append")) {
                timings.put(kind, runWhole(kind, version));
                if (kind.equals("vectors")) {
                    built[version] = state().sentences();
                    vectors[version] = state().vectors();
                }
            }
            appended[version] = state().sentences();
        }
        Map<String, Integer> outcomes = new TreeMap<>();
        State old = state();
        for (int killed = 0; killed < kills; ) {
            String kind = KINDS.get(killed % KINDS.size());
            int corpus = old.sentences() == built[0] || old.sentences() == appended[0] ? 0 : 1;
            if (kind.equals("append") && old.sentences() == appended[corpus]) {
                runWhole("index", corpus); // Appending the same lines twice would give a third state.
                old = state();
            }
            int version = kind.equals("vectors") ? (old.vectors() == vectors[0] ? 1 : 0) : 1 - corpus;
            State wanted =
                    switch (kind) {
                        case "index" -> new State(built[version], old.vectors());
                        case "append" -> new State(appended[corpus], old.vectors());
                        default -> new State(old.sentences(), vectors[version]);
                    };
            Set<Path> before = files();
            Process process = start(kind, version);
            Timing timing = timings.get(kind);
            if (random.nextInt(5) == 0) {
                LockSupport.parkNanos(random.nextLong(timing.startNanos()));
            } else {
                awaitWriting(process, before);
                LockSupport.parkNanos(random.nextLong(timing.writingNanos() * 3 / 4 + 1));
            }
            process.destroyForcibly();
            int status = process.waitFor();
            State now = state();
            if (!(now.equals(wanted) && status == 0) && !(status == 137 && (now.equals(old) || now.equals(wanted)))) {
                throw new AssertionError(kind + " ended with " + status + " and left a wrong index in " + index);
            }
            String outcome = status == 0
                    ? "finished before the kill (not counted)"
                    : now.equals(wanted)
                            ? "killed after the commit"
                            : before.containsAll(files()) ? "killed before writing" : "killed while writing";
            outcomes.merge(kind + ": " + outcome, 1, Integer::sum);
            killed += status == 0 ? 0 : 1;
            old = now;
        }
        outcomes.forEach((outcome, count) -> System.out.printf("%5d  %s%n", count, outcome));
        System.out.println(kills + " kills each left a whole index.");
        IOUtils.rm(work);
    }

    private void writeInputs() throws IOException {
        List<String> shared = lines("both");
        Files.write(work.resolve("extra.txt"), lines("extra"));
        for (int version = 0; version < 2; version++) {
            Files.write(
                    work.resolve("corpus" + version + ".txt"),
                    Stream.concat(shared.stream(), lines("only" + version).stream())
                            .toList());
            Files.write(
                    work.resolve("vectors" + version + ".txt"),
                    shared.stream()
                            .map(line -> line
                                    + random.ints(32, 1, 99).mapToObj(x -> " " + x).collect(Collectors.joining()))
                            .toList());
        }
    }

    private static List<String> lines(String word) {
        return IntStream.range(0, 36)
                .mapToObj(i -> word + "subject" + i / 6 + " " + word + "verb" + i % 6)
                .toList();
    }

    private Process start(String kind, int version) throws IOException {
        List<String> command = new ArrayList<>(List.of("./analogy"));
        command.addAll(
                switch (kind) {
                    case "index" -> List.of("index", work + "/corpus" + version + ".txt");
                    case "append" -> List.of("index", "--append", work + "/extra.txt");
                    default -> List.of("vectors", "add", "v", work + "/vectors" + version + ".txt");
                });
        command.addAll(List.of("-i", index.toString()));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(work.resolve("last.log").toFile())
                .start();
    }

    private Timing runWhole(String kind, int version) throws Exception {
        Set<Path> before = files();
        long started = System.nanoTime();
        Process process = start(kind, version);
        awaitWriting(process, before);
        long writing = System.nanoTime();
        if (process.waitFor() != 0) {
            throw new AssertionError(Files.readString(work.resolve("last.log")));
        }
        return new Timing(writing - started, System.nanoTime() - writing);
    }

    /** Waits for a file that is new, or that was left by a killed run, deleted and then written again. */
    private void awaitWriting(Process process, Set<Path> before) {
        for (Set<Path> now; process.isAlive() && before.containsAll(now = files()); LockSupport.parkNanos(1_000_000)) {
            before.retainAll(now);
        }
    }

    private Set<Path> files() {
        Set<Path> files = new HashSet<>();
        for (Path folder : List.of(index.resolve("sentences"), index.resolve("vectors/v"))) {
            String[] names = folder.toFile().list((unused, name) -> !name.equals("write.lock"));
            Stream.ofNullable(names).flatMap(Arrays::stream).forEach(name -> files.add(folder.resolve(name)));
        }
        return files;
    }

    private State state() throws IOException {
        Verification check = Verifier.verify(index, Progress.NONE);
        if (!check.ok()) {
            throw new AssertionError(index + " is damaged: " + check.problems());
        }
        try (AnalogyIndex opened = AnalogyIndex.open(index);
                VectorSet set = new VectorFolder(index).open("v")) {
            int vectors = 0;
            float[] vector = new float[set.dimension()];
            for (int row = 0; row < set.size(); row++) {
                set.vectors().read(row, vector);
                vectors = 31 * vectors + Arrays.hashCode(vector);
            }
            String text = opened.sentences().toList() + " " + opened.analogies().toList();
            return new State(text.hashCode(), vectors);
        }
    }
}

package org.analogyindex.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.analogyindex.core.Statistics;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.spark.Cluster.Child;
import org.analogyindex.testing.Digest;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submits the jar to a real master with two workers. */
class ClusterIT {
    private static final String MULTI30K = "multi30k/en.tok.txt.gz";
    private static final String TATOEBA = "tatoeba/en.tok.txt.gz";

    @TempDir
    static Path scratch;

    private static Cluster cluster;
    private static Path tatoeba;
    private static Child victim;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws Exception {
        tatoeba = Files.write(scratch.resolve("tatoeba.txt"), TestData.lines("corpora/" + TATOEBA, 100_000));
        // These jobs end before the optimising compiler could pay for itself.
        cluster = new Cluster(Path.of("target"), scratch, List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
        victim = cluster.start().get(0);
    }

    @AfterAll
    static void stop() {
        if (cluster != null) {
            cluster.close();
        }
    }

    @Test
    void theDenseSearchGivesTheExpectedDigest() throws Exception {
        Path corpus = TestData.file("corpora/" + MULTI30K).toAbsolutePath();
        String log = cluster.submit("dense", corpus.toUri(), "--scheme=char", "-i", index())
                .succeed();
        assertThat(log).contains("The dense search", "Indexed 30,004 sentences");
        assertExpected(MULTI30K, "all", Scheme.CHAR, corpus);
    }

    @Test
    void theSparseSearchGivesTheExpectedDigest() throws Exception {
        String log = cluster.submit("sparse", tatoeba, "--scheme=space", "-i", index())
                .succeed();
        assertThat(log).contains("The sparse search");
        assertExpected(TATOEBA, "100000", Scheme.SPACE, tatoeba);
    }

    @Test
    void theTasksOfAKilledWorkerRunAgainAndCountOnce() throws Exception {
        Child driver = cluster.submit("worker", tatoeba, "--scheme=space", "--tasks=200", "-i", index());
        driver.await(
                "a finished task", () -> Cluster.executorLog(victim, "worker").contains("Finished task"));
        Child killed = victim;
        killed.kill();
        victim = cluster.addWorker();
        assertThat(driver.succeed()).contains("Lost executor");
        assertThat(Cluster.executorLog(killed, "worker"))
                .as("killed in the search")
                .doesNotContain("in stage 1.");
        assertExpected(TATOEBA, "100000", Scheme.SPACE, tatoeba);
    }

    @Test
    void aKilledDriverResumesFromItsCheckpoint() throws Exception {
        Path checkpoint = Files.createDirectory(folder.resolve("checkpoint"));
        Object[] arguments = {tatoeba, "--scheme=char", "--tasks=128", "--checkpoint", checkpoint, "-i", index()};
        Child driver = cluster.submit("killed", arguments);
        driver.await("some saved tasks", () -> saved(checkpoint).size() >= 8);
        driver.kill();

        Map<Path, FileTime> before = saved(checkpoint);
        assertThat(before).as("killed in the search").hasSizeLessThan(128);
        Path cut = before.keySet().iterator().next();
        byte[] whole = Files.readAllBytes(cut);
        Files.write(cut, Arrays.copyOf(whole, whole.length / 2));
        before.remove(cut);

        assertThat(cluster.submit("resumed", arguments).succeed()).contains("Resuming: the checkpoint has");
        assertThat(saved(checkpoint))
                .as("saved tasks did not run again")
                .hasSize(128)
                .containsAllEntriesOf(before);
        assertThat(Files.size(cut)).isEqualTo(whole.length);
        assertExpected(TATOEBA, "100000", Scheme.CHAR, tatoeba);
    }

    private Path index() {
        return folder.resolve("index");
    }

    private static Map<Path, FileTime> saved(Path checkpoint) throws IOException {
        Map<Path, FileTime> times = new TreeMap<>();
        try (Stream<Path> files = Files.list(checkpoint)) {
            for (Path file : files.filter(each -> each.getFileName().toString().startsWith("task-"))
                    .toList()) {
                times.put(file, Files.getLastModifiedTime(file));
            }
        }
        return times;
    }

    /** Holds the index against the independent extractor's row, and all that it stores against a local build. */
    private void assertExpected(String name, String lines, Scheme scheme, Path corpus) throws IOException {
        String[] row = TestData.lines("reference/expected.tsv").stream()
                .filter(line -> line.startsWith(name + "\t" + lines + "\t" + scheme + "\t"))
                .findFirst()
                .orElseThrow()
                .split("\t", -1);
        long analogies = Long.parseLong(row[4]);
        try (AnalogyIndex index = AnalogyIndex.open(index())) {
            Statistics.Analogies counts = index.statistics().analogies();
            assertThat(counts.sentences()).isEqualTo(Integer.parseInt(row[3]));
            assertThat(counts.count()).isEqualTo(analogies);
            assertThat(counts.sentencesInAnalogy()).isEqualTo(Integer.parseInt(row[5]));
            assertThat(Digest.of(index.analogies().map(analogy -> String.join("\t", analogy.terms()))))
                    .isEqualTo(new Digest(analogies, analogies, row[6]));
        }
        new IndexBuilder(BuildOptions.DEFAULT.withScheme(scheme)).build(corpus, folder.resolve("local"));
        Indexes.assertSame(index(), folder.resolve("local"));
    }
}

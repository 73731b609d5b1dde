package org.analogyindex.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.internal.formal.Signature;
import org.analogyindex.core.internal.search.Search;
import org.analogyindex.core.internal.search.TokenBags;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.internal.build.BuildPipeline;
import org.analogyindex.indexer.internal.build.CorpusTexts;
import org.analogyindex.testing.RandomCorpora;
import org.analogyindex.testing.TestData;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the stages against the local build, with Spark inside this JVM. */
class SparkExtractorTest {
    private static final BuildOptions SPACE = BuildOptions.DEFAULT.withScheme(Scheme.SPACE);
    private static JavaSparkContext spark;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        spark = new JavaSparkContext("local[2]", "test", new SparkConf().set("spark.ui.enabled", "false"));
    }

    @AfterAll
    static void stop() {
        spark.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void randomCorporaGiveTheLocalIndex(int seed) throws IOException {
        Signature signature = new Signature(seed < 4 ? 64 : 6);
        assertSameAsLocal(RandomCorpora.lines(seed, " "), signature, 1 + 7 * seed);
    }

    @Test
    void oneSentenceIsEnough() throws IOException {
        assertSameAsLocal(List.of("alone"), Signature.FULL, null);
    }

    @Test
    void resultsMayComeInSeveralFetchesAndLeaveSomeSlicesEmpty() throws IOException {
        assertThat(SparkExtractor.SLICES_PER_FETCH)
                .as("fewer than the six slices of 100 tasks")
                .isLessThan(6);
        assertSameAsLocal(TestData.BASE, Signature.FULL, 100);
        List<String> lines = new ArrayList<>(
                IntStream.range(0, 100_000).mapToObj(i -> "w" + i).toList());
        lines.addAll(RandomCorpora.lines(2, " "));
        assertSameAsLocal(lines, Signature.FULL, 100);
    }

    @Test
    void theWorkOfOneTokenIsSpreadOverTasks() throws IOException {
        // Token 0 is the rarest of every sentence that has it. Those that lack it are too unlike to cost anything.
        List<int[]> corpus = new ArrayList<>();
        for (int i = 0; i < 144; i++) {
            corpus.add(new int[] {0, 1 + i / 12, 13 + i % 12});
        }
        for (int i = 0; i < 24 * 200; i++) {
            corpus.add(new int[] {25 + i, 1 + i % 24});
        }
        int[][] sentences = corpus.toArray(int[][]::new);
        long[] weights = new SplittableRandom(1).longs(25 + 24 * 200).toArray();
        Search search = Search.plan(new TokenBags(sentences, weights, 1), null, TaskPlan.grain(sentences.length, 8));
        TaskPlan plan = TaskPlan.of(search, sentences.length, 8);
        assertThat(plan.method()).isEqualTo(Search.Method.SPARSE);
        SearchJob job = new SearchJob(new PackedCorpus(search.sentences(), search.ids(), weights), plan, null);
        long[] found = new long[8];
        for (int task = 0; task < found.length; task++) {
            found[task] = job.run(task).analogies();
        }
        long rectangles = 66 * 66;
        assertThat(LongStream.of(found).sum()).isEqualTo(rectangles);
        assertThat(LongStream.of(found).max().orElseThrow()).isLessThan(rectangles / 4);
    }

    private void assertSameAsLocal(List<String> lines, Signature signature, Integer tasks) throws IOException {
        BuildPipeline local = new BuildPipeline(SPACE, Progress.NONE).withSignature(signature);
        local.build(() -> CorpusTexts.of(lines), folder.resolve("local"));
        local.withExtractor(new SparkExtractor(() -> spark, null, tasks, () -> {}))
                .build(() -> CorpusTexts.of(lines), folder.resolve("spark"));
        Indexes.assertSame(folder.resolve("spark"), folder.resolve("local"));
    }
}

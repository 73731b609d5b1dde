package org.analogyindex.research.evaluation;

import static org.analogyindex.research.evaluation.Fixture.score;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Compared;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.embedding.Nearest;
import org.analogyindex.searcher.embedding.VectorSummary;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.result.Check;
import org.analogyindex.searcher.result.Solution;
import org.analogyindex.testing.TestData;
import org.apache.lucene.util.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddingsTest {
    private static final EvaluationOptions OPTIONS = EvaluationOptions.DEFAULT;

    @TempDir
    Path folder;

    @Test
    void vectorsThatAreEqualOrDifferOnlyByRoundingNeverScoreAHit() throws IOException {
        List<String> lines = grid(4, 300);
        double[] same = Fixture.noisyBag("same", 384, 0);
        Random random = new Random(1);
        try (AnalogyIndex index = index(lines.subList(0, 1100))) {
            store("same", lines, line -> same);
            store(
                    "rounded",
                    lines,
                    line -> Arrays.stream(same)
                            .map(x -> x * (1 + 6e-8 * random.nextGaussian()))
                            .toArray());
            Evaluation result = Evaluator.evaluate(
                    index,
                    List.of("same", "rounded"),
                    QuestionSet.OF_INDEX,
                    OPTIONS.withTop(10).withSample(50).withEdits(0).withSeed(0).withThreads(2),
                    Progress.NONE);
            assertThat(result.scores())
                    .filteredOn(score -> score.encoder() != null)
                    .hasSize(36)
                    .allSatisfy(score ->
                            assertThat(List.of(score.hits(), score.questions())).containsExactly(0, 200));
        }
    }

    @Test
    void furtherGuessesDoNotChangeTheRankOfTheFirst() throws IOException {
        try (AnalogyIndex index = index(TestData.BASE)) {
            store("v", TestData.BASE, line -> new double[] {1, 0});
            List<String> base = TestData.BASE;
            Map<String, float[]> own = Map.of("far", new float[] {0, 1}, "near", new float[] {1, 0});
            List<Solution.Answer> guesses = Stream.of("far", "near")
                    .map(d -> new Solution.Answer(d, Solution.Kind.GENERATED, 1, Scheme.WORD, Check.Level.TOKENS, 0.5))
                    .toList();
            for (int top = 1; top <= 2; top++) {
                Solution solution = new Solution(
                        base.get(0), base.get(1), base.get(2), guesses.subList(0, top), 0, null, false, null);
                Compared both = index.embeddings().compare("v", solution, 1, own);
                assertThat(both.encoder().right()).extracting("d", "rank").containsExactly("far", 2);
                int rank = Compared.TABLE.header().indexOf("rank");
                assertThat(Compared.TABLE.rows().apply(both).stream().map(row -> row.get(rank)))
                        .isEqualTo(List.of("2", "").subList(0, top));
            }
        }
    }

    /** With A, B and C excluded, D is the only candidate here: only a tie with those three makes this no hit. */
    @Test
    void equalVectorsScoreNoHitEvenWithNoOtherSentence() throws IOException {
        try (AnalogyIndex index = index(TestData.BASE)) {
            store("same", TestData.BASE, line -> new double[] {1, 2});
            assertThat(Evaluator.evaluate(index, List.of("same"), QuestionSet.OF_INDEX, OPTIONS, Progress.NONE)
                            .scores())
                    .filteredOn(score -> score.encoder() != null)
                    .allSatisfy(score -> assertThat(score.hits()).isZero());
            Nearest.Ranked right = nearest(index, "same").right();
            assertThat(right).extracting("rank", "rankAllowed").containsExactly(4, 4);
        }
    }

    @Test
    void encodersAreComparedOnWhatAllOfThemCover() throws IOException {
        List<String> lines = grid(2, 3);
        try (AnalogyIndex index = index(lines)) {
            store("whole", lines, EmbeddingsTest::bag);
            store("part", lines.subList(1, 6), EmbeddingsTest::bag);
            Evaluation both =
                    Evaluator.evaluate(index, List.of("whole", "part"), QuestionSet.OF_INDEX, OPTIONS, Progress.NONE);
            assertThat(both.coverage())
                    .isEqualTo(new Evaluation.Coverage(12, 12, 4, 1, false, 5, 0, List.of(lines.get(0))));
            assertThat(both.scores())
                    .allSatisfy(score -> assertThat(score.questions()).isEqualTo(4));
            assertThat(both.encoders()).extracting(VectorSummary::covered).containsExactly(6, 5);
        }
    }

    @Test
    void aSampleHasItsSizeAndFollowsItsSeedAlone() throws IOException {
        List<String> lines = grid(5, 6);
        try (AnalogyIndex index = index(lines)) {
            store("v", lines, line -> Fixture.noisyBag(line, 8, 2));
            Function<EvaluationOptions, Evaluation> run =
                    o -> Evaluator.evaluate(index, List.of("v"), QuestionSet.OF_INDEX, o, Progress.NONE);
            Evaluation first = run.apply(
                    OPTIONS.withTop(3).withSample(40).withEdits(2).withSeed(7).withThreads(1));
            assertThat(first.coverage()).extracting("available", "chosen").containsExactly(600L, 160);
            assertThat(run.apply(OPTIONS.withTop(3)
                            .withSample(40)
                            .withEdits(2)
                            .withSeed(7)
                            .withThreads(4)))
                    .isEqualTo(first);
            assertThat(run.apply(OPTIONS.withTop(3)
                                    .withSample(40)
                                    .withEdits(2)
                                    .withSeed(8)
                                    .withThreads(1))
                            .scores())
                    .isNotEqualTo(first.scores());
            assertThat(first.edits().stream()
                            .filter(row ->
                                    row.method() == Method.ADD && row.inputs().equals("excluded"))
                            .mapToInt(Evaluation.PartScore::hits)
                            .sum())
                    .isEqualTo(score(first, Method.ADD, "excluded").hits());
            assertThat(first.failures()).isNotEmpty().allSatisfy(failure -> {
                Nearest reply = index.embeddings()
                        .compare("v", index.solve(failure.a(), failure.b(), failure.c()), 1)
                        .encoder();
                assertThat(reply.neighbours().get(0).d()).isEqualTo(failure.given());
                assertThat(reply.right()).extracting("rank").isEqualTo(failure.rank());
            });
        }
    }

    @Test
    void outsideQuestionsNeedNotBeIndexedAndClusterByTheirPairs() throws IOException {
        List<String> lines = grid(2, 4);
        List<String> all = new ArrayList<>(lines);
        all.addAll(List.of("x0 new", "x1 new"));
        try (AnalogyIndex index = index(lines)) {
            store("v", all, EmbeddingsTest::bag);
            Evaluation result = Evaluator.evaluate(
                    index,
                    List.of("v"),
                    QuestionSet.of(List.of(
                            new ListedQuestion("X0  Y0", "x1 y0", "x0 new", "x1 new"),
                            new ListedQuestion("x1 new", "x0 new", "x1 y1", "x0 y1"),
                            new ListedQuestion("x0 y2", "x0 y3", "x1 y2", "x1 y0"),
                            new ListedQuestion("x0 y0", "x1 y0", "x0 y1", "unknown"))),
                    OPTIONS,
                    Progress.NONE);
            assertThat(result.coverage())
                    .isEqualTo(new Evaluation.Coverage(4, 4, 3, 2, false, 10, 0, List.of("unknown")));
            assertThat(score(result, Method.ADD, "excluded").hits()).isEqualTo(2);
        }
    }

    @Test
    void vectorsFollowTheirSentencesThroughARebuild() throws IOException {
        try (AnalogyIndex index = index(TestData.BASE)) {
            store("v", TestData.BASE, EmbeddingsTest::bag);
        }
        List<String> rebuilt = List.of(
                "new .", "I like hot coffee .", "i like hot tea .", "i like coffee .", "i like tea .", "i liketea .");
        try (AnalogyIndex index = index(rebuilt)) {
            assertThat(index.embeddings().summary("v"))
                    .isEqualTo(new VectorSummary("v", 64, 4, 4, 6, List.of("new .", "i liketea .")));
            assertThat(nearest(index, "v").right())
                    .extracting("d", "rankAllowed")
                    .containsExactly("I like hot coffee .", 1);
        }
    }

    @Test
    void anOpenIndexSeesASetThatWasReplacedAndKeepsOneThatFailedToBe() throws IOException {
        try (AnalogyIndex index = index(TestData.BASE)) {
            store("v", TestData.BASE, EmbeddingsTest::bag);
            Nearest before = nearest(index, "v");
            assertThatThrownBy(() -> store("v", TestData.BASE, line -> new double[] {line.length() - 16}))
                    .hasMessageContaining("all zero");
            assertThat(nearest(index, "v")).isEqualTo(before);
            store("v", TestData.BASE.subList(1, 4), EmbeddingsTest::bag);
            assertThat(nearest(index, "v")).isEqualTo(new Nearest("v", List.of(), null, 3, 4, List.of("i like tea .")));
        }
    }

    @Test
    void anOpenIndexSeesASetThatWasDeletedAndAddedAgain() throws IOException {
        Path home = folder.resolve("index");
        try (AnalogyIndex index = Fixture.index(TestData.BASE, home)) {
            store("v", TestData.BASE, EmbeddingsTest::bag);
            assertThat(index.embeddings().summary("v").covered()).isEqualTo(4);
            IOUtils.rm(home.resolve("vectors"));
            store("v", TestData.BASE.subList(1, 4), EmbeddingsTest::bag);
            assertThat(index.embeddings().summary("v").covered()).isEqualTo(3);
            IOUtils.rm(home.resolve("vectors"));
            assertThatThrownBy(() -> index.embeddings().summary("v")).hasMessageContaining("no vectors named v");
        }
    }

    @Test
    void anEvaluationLetsLookupsRunAndOutlivesTheReplacementOfItsSet() throws IOException {
        try (AnalogyIndex index = index(TestData.BASE)) {
            store("v", TestData.BASE, EmbeddingsTest::bag);
            Evaluation alone = Evaluator.evaluate(index, List.of("v"), QuestionSet.OF_INDEX, OPTIONS, Progress.NONE);
            List<Integer> candidates = new ArrayList<>();
            Progress meanwhile = new Progress() {
                @Override
                public void stage(String name, long total) {
                    if (name.equals("Scoring v")) {
                        candidates.add(lookUpOnAnotherThread(index).candidates());
                        store("v", TestData.BASE.subList(1, 4), EmbeddingsTest::bag);
                        candidates.add(lookUpOnAnotherThread(index).candidates());
                    }
                }
            };
            assertThat(Evaluator.evaluate(index, List.of("v"), QuestionSet.OF_INDEX, OPTIONS, meanwhile))
                    .isEqualTo(alone);
            assertThat(candidates).containsExactly(4, 3);
        }
    }

    @Test
    void oneLookupLetsAnotherRun() throws IOException {
        try (AnalogyIndex index = index(TestData.BASE)) {
            store("v", TestData.BASE, EmbeddingsTest::bag);
            try (var held = StoredIndex.of(index).embeddings().acquire("v")) {
                assertThat(lookUpOnAnotherThread(index).candidates())
                        .isEqualTo(held.summary().covered());
            }
            Nearest alone = nearest(index, "v");
            assertThat(IntStream.range(0, 200).parallel().mapToObj(i -> nearest(index, "v")))
                    .containsOnly(alone);
        }
    }

    private static Nearest lookUpOnAnotherThread(AnalogyIndex index) {
        return CompletableFuture.supplyAsync(() -> nearest(index, "v"))
                .orTimeout(20, TimeUnit.SECONDS)
                .join();
    }

    private static Nearest nearest(AnalogyIndex index, String name) {
        return index.embeddings()
                .compare(name, index.solve("i like tea .", "i like coffee .", "i like hot tea ."), 3)
                .encoder();
    }

    private static double[] bag(String line) {
        return Fixture.noisyBag(line, 64, 0);
    }

    private static List<String> grid(int xs, int ys) {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < xs * ys; i++) {
            lines.add("x" + i % xs + " y" + i / xs);
        }
        return lines;
    }

    private AnalogyIndex index(List<String> lines) {
        return Fixture.index(lines, folder.resolve("index"));
    }

    private void store(String name, List<String> lines, Function<String, double[]> encoder) {
        Map<String, double[]> vectors = new LinkedHashMap<>();
        lines.forEach(line -> vectors.put(line, encoder.apply(line)));
        Fixture.store(folder.resolve("index"), name, vectors);
    }
}

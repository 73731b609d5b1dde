package org.analogyindex.research.evaluation;

import static org.analogyindex.research.evaluation.Fixture.score;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.indexer.vectors.EncodedVectors;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.research.evaluation.Evaluation.Part;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.research.internal.FormBaselines;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.testing.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutsideQuestionsTest {
    private final List<String> encoded = new ArrayList<>();
    private final TextEncoder bag = texts -> {
        encoded.addAll(texts);
        return texts.stream().map(OutsideQuestionsTest::bag).toArray(float[][]::new);
    };
    private final TextEncoder blind =
            texts -> texts.stream().map(text -> bag("")).toArray(float[][]::new);

    @Test
    void anEncoderGetsEachNeededTextOnce() {
        QuestionSet set = QuestionSet.of(List.of(
                        new ListedQuestion("x p", "y p", "x q", "y q"),
                        new ListedQuestion("x  q", "y q", "x p", "y p")))
                .withCandidates(List.of("Y q r"));
        Evaluation result = compare(set, VectorSource.of("bag", bag));
        assertThat(encoded).containsExactly("x p", "y p", "x q", "y q", "Y q r").isEqualTo(Evaluator.texts(null, set));
        assertThat(result.coverage().candidates()).isEqualTo(5);
        assertThat(score(result, Method.ADD, "excluded").hits()).isEqualTo(2);
    }

    @Test
    void anAnswerThatIsAnInputIsExcludedButAnotherAnswerStillCounts() {
        ListedQuestion same = new ListedQuestion("x p", "x p", "y q", "y q");
        Evaluation result = compare(
                QuestionSet.of(List.of(same, same.withAnswers(List.of("y q", "y r"))))
                        .withCandidates(List.of("z")),
                VectorSource.of("bag", bag));
        assertThat(result.coverage().excludedAnswers()).isEqualTo(1);
        for (Method method : List.of(Method.ADD, Method.BIGRAM_COUNTS)) {
            assertThat(score(result, method, "allowed").hits()).isEqualTo(2);
            assertThat(score(result, method, "excluded").mrr().micro().value()).isEqualTo(0.5);
        }
    }

    @Test
    void theMacroAverageIsOverNamedGroupsAndDifferencesArePerPart() {
        List<ListedQuestion> questions = new ArrayList<>();
        IntStream.range(0, 3)
                .forEach(i -> questions.add(
                        new ListedQuestion("it is p" + i, "it is not p" + i, "it is q" + i, "it is not q" + i)
                                .withGroup("formal")));
        questions.add(new ListedQuestion("x p0", "y p0", "x q0", "unrelated").withGroup("free"));
        Evaluation result =
                compare(QuestionSet.of(questions), VectorSource.of("bag", bag), VectorSource.of("blind", blind));
        Evaluation.Means accuracy = score(result, Method.ADD, "excluded").accuracy();
        assertThat(List.of(accuracy.micro().value(), accuracy.macro().value())).containsExactly(0.75, 0.5);
        assertThat(result.phenomena().stream().map(row -> row.part().name()).distinct())
                .containsExactly("negation", "other");
        assertThat(result.differences())
                .filteredOn(one -> one.method() == Method.ADD && one.inputs().equals("excluded"))
                .filteredOn(one -> one.part().group() != null || one.part().equals(Part.WHOLE))
                .extracting(
                        one -> one.part().name() + " " + one.accuracy().micro().value())
                .containsExactly(" 0.75", "formal 1.0", "free 0.0");
    }

    /** The first group has four choices and the second two, so chance is 1/3 by question. */
    @Test
    void underChoicesATieScoresAsChanceDoes() {
        List<ListedQuestion> questions = new ArrayList<>();
        for (List<String> choices : List.of(List.of("c k", "c l", "c m", "c n"), List.of("c o", "c p"))) {
            for (String answer : choices) {
                questions.add(new ListedQuestion("a x", "a y", "c z", answer)
                        .withNeighbours(choices.stream()
                                .filter(other -> !other.equals(answer))
                                .toList())
                        .withGroup(choices.get(0)));
            }
        }
        Evaluation result = compare(QuestionSet.of(questions), VectorSource.of("blind", blind));
        for (Method method : List.of(Method.ADD, Method.WORD_COUNTS, Method.BIGRAM_COUNTS, Method.TRIGRAM_COUNTS)) {
            Score score = score(result, method, "choices");
            assertThat(score.accuracy().micro().value())
                    .isEqualTo(score.chance())
                    .isCloseTo(1.0 / 3, within(1e-9));
            assertThat(score.wholeGroups().share().value()).isEqualTo((1.0 / 256 + 0.25) / 2);
            assertThat(score.wholeGroups().chance()).isEqualTo((1.0 / 256 + 0.25) / 2);
        }
        // The random bag has favourites, but a balanced group lets a favourite win only once.
        assertThat(score(result, Method.RANDOM_BAG, "choices").hits()).isEqualTo(2);
        assertThat(score(result, Method.RANDOM_BAG, "choices")
                        .wholeGroups()
                        .share()
                        .value())
                .isZero();
        assertThat(FormBaselines.accuracy(questions).values())
                .hasSize(3)
                .allSatisfy(accuracy -> assertThat(accuracy).isCloseTo(1.0 / 3, within(1e-9)));
    }

    @Test
    void aStoredSetsEncoderGetsOnlyWhatTheSetLacks(@TempDir Path folder) throws IOException {
        try (AnalogyIndex index = Fixture.index(TestData.BASE, folder)) {
            Map<String, double[]> stored = new HashMap<>();
            TestData.BASE.forEach(line -> stored.put(line, Fixture.noisyBag(line, 63, 0)));
            Fixture.store(folder, "v", stored);
            QuestionSet set = QuestionSet.of(
                    List.of(new ListedQuestion("i like tea .", "i like coffee .", "no tea", "no coffee")));
            Evaluation result = Evaluator.compare(
                    index, List.of(VectorSource.stored("v", bag)), set, EvaluationOptions.DEFAULT, Progress.NONE);
            assertThat(encoded).containsExactly("no tea", "no coffee");
            assertThat(score(result, Method.ADD, "excluded").hits()).isEqualTo(1);
            assertThat(result.coverage().candidates()).isEqualTo(6);
        }
    }

    @Test
    void aStoredSetIsNotCompletedByAnotherEncoder(@TempDir Path folder) throws IOException {
        try (AnalogyIndex index = Fixture.index(TestData.BASE, folder)) {
            new EncodedVectors(named("mine")).addTo(folder, "v", Progress.NONE);
            QuestionSet set = QuestionSet.of(List.of(new ListedQuestion("a", "b", "c", "d")));
            Function<TextEncoder, Evaluation> completedBy = encoder -> Evaluator.compare(
                    index, List.of(VectorSource.stored("v", encoder)), set, EvaluationOptions.DEFAULT, Progress.NONE);
            assertThat(completedBy.apply(named("mine")).coverage().asked()).isEqualTo(1);
            assertThatThrownBy(() -> completedBy.apply(named("other")))
                    .hasMessageContaining("made by another encoder: mine");
            TextEncoder shorter = texts -> texts.stream()
                    .map(text -> Arrays.copyOf(bag(text), bag(text).length - 1))
                    .toArray(float[][]::new);
            assertThatThrownBy(() -> completedBy.apply(shorter)).hasMessageContaining("not of the dimension");
        }
    }

    @Test
    void aFileThatDeclaresAnImpossibleDimensionIsRefused(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("v.vec"), "1 3000000000\na 1 2\n");
        QuestionSet set = QuestionSet.of(List.of(new ListedQuestion("a", "b", "c", "d")));
        assertThatThrownBy(() -> compare(set, VectorSource.of("v", new VectorImport(file.toString()))))
                .hasMessageContaining("1 to 8,192 are allowed");
    }

    /** Each C has a nearer rival than its answer, but only answers have the marker that the other pairs teach. */
    @Test
    void lrcosLearnsWhatAnAnswerLooksLike() {
        List<ListedQuestion> questions = new ArrayList<>();
        for (int i = 0; i < 30; i++) {
            for (int j = 0; j < 30; j++) {
                if (i != j) {
                    questions.add(new ListedQuestion(
                            "w" + i + " one", "w" + i + " many", "w" + j + " one", "w" + j + " many"));
                }
            }
        }
        QuestionSet set = QuestionSet.of(questions)
                .withCandidates(IntStream.range(0, 30).mapToObj(i -> "w" + i).toList());
        EvaluationOptions lrcos = EvaluationOptions.DEFAULT.withMethods(List.of(Method.LRCOS));
        List<VectorSource> encoder = List.of(VectorSource.of("bag", bag));
        Evaluation result = Evaluator.compare(null, encoder, set, lrcos, Progress.NONE);
        assertThat(score(result, Method.LRCOS, "excluded").hits()).isGreaterThan(870 * 9 / 10);
        assertThat(score(result, Method.ONLY_C, "excluded").hits()).isLessThan(870 / 10);
        assertThatThrownBy(() ->
                        Evaluator.compare(null, encoder, QuestionSet.of(questions.subList(0, 1)), lrcos, Progress.NONE))
                .hasMessageContaining("lrcos learns from the other pairs");
    }

    @Test
    void aFunctionScoresChoicesWithoutLearningTheAnswerFromTheirOrder() {
        QuestionSet set =
                QuestionSet.of(List.of(ListedQuestion.triplet("a", "b", "c"), ListedQuestion.triplet("d", "f", "e")));
        assertThat(score(
                                compare(set, VectorSource.ofScores("first", q -> new double[] {1, 0})),
                                Method.SCORES,
                                "triplets")
                        .hits())
                .isEqualTo(1);
        assertThatThrownBy(() -> compare(set, VectorSource.ofScores("short", q -> new double[1])))
                .hasMessageContaining("each of its 2 choices");
    }

    @Test
    void badEncodersAreRefused() {
        QuestionSet set = QuestionSet.of(List.of(new ListedQuestion("a", "b", "c", "d")));
        assertThatThrownBy(() -> compare(set, VectorSource.of("short", texts -> new float[3][2])))
                .hasMessageContaining("3 vectors for 4 texts");
        assertThatThrownBy(() -> compare(set, VectorSource.of("v", bag), VectorSource.of("v", blind)))
                .hasMessageContaining("two encoders are called v");
        assertThatThrownBy(() -> compare(set, VectorSource.stored("v"))).hasMessageContaining("needs its index");
    }

    private TextEncoder named(String model) {
        return new TextEncoder() {
            @Override
            public float[][] encode(List<String> texts) {
                return bag.encode(texts);
            }

            @Override
            public Identity identity() {
                return new Identity(model, "", "");
            }
        };
    }

    private static Evaluation compare(QuestionSet set, VectorSource... encoders) {
        return Evaluator.compare(null, List.of(encoders), set, EvaluationOptions.DEFAULT, Progress.NONE);
    }

    private static float[] bag(String text) {
        return Fixture.floats(Fixture.noisyBag(text, 63, 0));
    }
}

package org.analogyindex.research.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.analogyindex.core.Hint;
import org.analogyindex.core.Progress;
import org.analogyindex.research.evaluation.Evaluation.Estimate;
import org.analogyindex.research.internal.report.EvaluationView;
import org.analogyindex.searcher.embedding.Method;
import org.junit.jupiter.api.Test;

/** An evaluation claims no more than its questions show. */
class HonestScoresTest {
    /** With each group as a unit of its own, over half of these differences would look real. */
    @Test
    void encodersOfRandomWordsSeldomDiffer() {
        List<VectorSource> encoders = IntStream.range(0, 24)
                .mapToObj(seed ->
                        VectorSource.of("e" + seed, Fixture.encoder(text -> text.replaceAll("\\S+", "$0#" + seed))))
                .toList();
        Evaluation result =
                Evaluator.compare(null, encoders, synonyms(), EvaluationOptions.DEFAULT.withEdits(0), Progress.NONE);
        List<Estimate> leads =
                result.differences().stream().map(one -> one.accuracy().micro()).toList();
        assertThat(leads).hasSize(24 * 23 / 2 * 9);
        assertThat(leads.stream()
                        .filter(lead -> lead.low() > 0 || lead.high() < 0)
                        .count())
                .isBetween(1L, leads.size() / 10L);
    }

    @Test
    void anEncoderThatKnowsSynonymsIsAheadButNeedsOnlyB() {
        Evaluation result = compare(
                synonyms(),
                VectorSource.of("knows", Fixture.encoder(text -> text.replace("like", "word"))),
                VectorSource.of("random", Fixture.encoder(text -> text)));
        assertThat(result.differences().get(0).accuracy().micro().low()).isGreaterThan(0.25);
        assertThat(result.scores()).noneMatch(score -> score.method() == Method.AVERAGE);
        assertThat(result.shortcuts())
                .filteredOn(one -> one.encoder().equals("knows"))
                .extracting(Evaluation.Shortcut::baseline)
                .containsExactly(Method.B_PLUS_C, Method.ONLY_B, Method.B_MINUS_A);
        assertThat(new EvaluationView(result, "", Hint.Name::name).caveats().get(0))
                .matches(
                        "knows gets .*, which ignores A.*, and .* by 3cosadd.* does not show that it uses all three terms.");
    }

    @Test
    void theWeakestEditComesFirstAndOneMissIsNotWeak() {
        List<ListedQuestion> questions = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            String word = i < 10 ? "easy" : i < 15 ? "hard" : "rare";
            String right = word.equals("easy") || i == 10 ? word : "other";
            String wrong = right.equals(word) ? "other" : word;
            questions.add(new ListedQuestion("a" + i, "a" + i + " " + word, "c", "c " + right)
                    .withNeighbours(List.of("c " + wrong)));
        }
        assertThat(
                        compare(QuestionSet.of(questions), VectorSource.of("bag", Fixture.encoder(text -> text)))
                                .edits()
                                .stream()
                                .map(row -> row.part().name().replaceAll("[^a-z]", ""))
                                .distinct())
                .containsExactly("hard", "rare", "easy");
    }

    private static Evaluation compare(QuestionSet set, VectorSource... encoders) {
        return Evaluator.compare(null, List.of(encoders), set, EvaluationOptions.DEFAULT, Progress.NONE);
    }

    /** 300 groups of two questions, all on 20 word pairs. */
    private static QuestionSet synonyms() {
        Random random = new Random(3);
        List<ListedQuestion> questions = new ArrayList<>();
        for (int group = 0; group < 300; group++) {
            int[] words = random.ints(0, 20).distinct().limit(2).toArray();
            for (int i = 0; i < 2; i++) {
                String a = "a" + group;
                String c = "c" + group;
                questions.add(new ListedQuestion(a, a + " word" + words[i], c, c + " like" + words[i])
                        .withNeighbours(List.of(c + " like" + words[1 - i]))
                        .withGroup(c));
            }
        }
        return QuestionSet.of(questions);
    }
}

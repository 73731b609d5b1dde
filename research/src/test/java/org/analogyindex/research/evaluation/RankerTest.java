package org.analogyindex.research.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.research.internal.phenomena.Phenomena;
import org.analogyindex.research.internal.ranking.CandidateSet;
import org.analogyindex.research.internal.ranking.NumberedQuestion;
import org.analogyindex.research.internal.ranking.RankJob;
import org.analogyindex.research.internal.ranking.Ranker;
import org.analogyindex.research.internal.ranking.Ranks;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.StoredIndex;
import org.analogyindex.searcher.internal.embedding.Cosines;
import org.analogyindex.searcher.internal.embedding.VectorSpace;
import org.analogyindex.testing.Obvious;
import org.analogyindex.testing.RandomCorpora;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankerTest {
    private static final List<Method> METHODS = EnumSet.range(Method.ADD, Method.MINUS_A).stream()
            .filter(method -> method != Method.LRCOS && method != Method.SCORES)
            .toList();

    @ParameterizedTest
    @CsvSource({"0, 7, 0", "1, 16, 998", "2, 9, 1100", "4, 33, 0", "5, 1536, 0", "9, 12, 2100"})
    void ranksAreThoseOfTheObviousScorerInBatchesOfAnySize(int seed, int dimension, int extra, @TempDir Path folder)
            throws IOException {
        List<String> lines = new ArrayList<>(RandomCorpora.lines(seed, " "));
        IntStream.range(0, extra).forEach(i -> lines.add("filler" + i));
        List<NumberedQuestion> questions;
        try (AnalogyIndex index = Fixture.index(lines, folder)) {
            questions = IndexSampler.of(StoredIndex.of(index).ids(), Phenomena.of(null), 25, seed, Progress.NONE);
        }
        assertThat(questions).isNotEmpty();
        List<List<String>> tokens = RandomCorpora.of(seed);
        for (NumberedQuestion q : questions) {
            assertThat(q.answers().toIntArray())
                    .containsExactlyInAnyOrder(IntStream.range(0, tokens.size())
                            .filter(d -> Obvious.holds(
                                    tokens.get(q.a()), tokens.get(q.b()), tokens.get(q.c()), tokens.get(d)))
                            .toArray());
        }
        List<double[]> vectors =
                lines.stream().map(line -> Fixture.noisyBag(line, dimension, 1)).toList();
        VectorSpace space = new VectorSpace(Cosines.padded(dimension), () -> (id, into) -> {
            for (int k = 0; k < dimension; k++) {
                into[k] = (float) vectors.get(id)[k];
            }
        });
        BitSet all = new BitSet();
        all.set(0, lines.size());
        RankJob job = new RankJob(questions, false, true);
        List<Ranks> whole = Ranker.of(space, all, 3).rank(job, METHODS, Progress.NONE);
        List<Ranks> parts = Ranker.of(space, all, 1).rank(job, METHODS, 40_000, Progress.NONE);
        ObviousScorer obvious = new ObviousScorer(vectors);
        for (int m = 0; m < METHODS.size(); m++) {
            Method method = METHODS.get(m);
            assertThat(whole.get(m).predictions()).isEqualTo(parts.get(m).predictions());
            for (int i = 0; i < questions.size(); i++) {
                assertThat(obvious.shortfall(
                                questions.get(i), method, whole.get(m).predictions()[i]))
                        .isLessThan(1e-3);
            }
            for (CandidateSet rivals : List.of(CandidateSet.ALLOWED, CandidateSet.EXCLUDED)) {
                assertThat(whole.get(m).of(rivals))
                        .as("%s %s", method, rivals)
                        .isEqualTo(parts.get(m).of(rivals))
                        .isEqualTo(questions.stream()
                                .mapToInt(q -> obvious.rank(q, method, rivals == CandidateSet.ALLOWED))
                                .toArray());
            }
        }
    }
}

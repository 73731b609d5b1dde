package org.analogyindex.research.internal.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.analogyindex.research.internal.ranking.Queries.Query;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.embedding.RankRules;
import org.analogyindex.searcher.internal.embedding.VectorSpace;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankCounterTest {
    private static final int DIMENSION = 8;
    private static final List<Method> METHODS =
            List.of(Method.ADD, Method.ADD, Method.B_PLUS_C, Method.ONLY_C, Method.MULTIPLY);

    /** The questions drift through the texts, so that rows give up their slots, and some bars pass all or none. */
    @ParameterizedTest
    @CsvSource({"1, 700, 1", "2, 1024, 2", "3, 1025, 1", "4, 3000, 3"})
    void countsAreThoseOfALoopOverAllCandidates(int seed, int texts, int threads) {
        Random random = new Random(seed);
        BitSet all = new BitSet();
        all.set(0, texts);
        QueryVectors queries = new QueryVectors(unitVectors(texts, random), all);
        RankCounter counter = new RankCounter(queries);
        List<Runnable> checks = new ArrayList<>();
        for (int i = 0; i < 600 + seed; i++) {
            int[] ids = random.ints(4, random.nextInt(10) == 0 ? 0 : i, i + 20).toArray();
            Method method = METHODS.get(random.nextInt(METHODS.size()));
            Query query = queries.of(
                    NumberedQuestion.alone(ids[0], ids[1], ids[2], IntList.of(ids[3]), IntList.of()), method);
            RankRules.Scorer scorer = queries.scorer(query);
            int best = IntStream.range(0, texts)
                    .boxed()
                    .max(Comparator.comparingDouble(scorer::score))
                    .orElseThrow();
            boolean near = method == Method.ADD && random.nextBoolean();
            float bar = near || random.nextInt(4) > 0
                    ? RankRules.bar(scorer.score(near ? best : ids[3]))
                    : random.nextBoolean() ? 9 : -9;
            int place = near
                    ? counter.addNear(
                            query, bar, best, scorer.score(ids[1]) - scorer.score(ids[0]) + scorer.score(ids[2]))
                    : counter.add(query, bar);
            long reaching = IntStream.range(0, texts)
                    .filter(id -> RankRules.reaches(scorer.score(id), bar))
                    .count();
            checks.add(() -> assertThat(counter.count(place)).isEqualTo(reaching));
            if (random.nextInt(5) == 0) {
                int watch = counter.watch(query, id -> true);
                checks.add(() -> assertThat(counter.top(watch)).isEqualTo(best));
            }
        }
        counter.run(all.stream().toArray(), threads, size -> {});
        checks.forEach(Runnable::run);
    }

    private static VectorSpace unitVectors(int texts, Random random) {
        float[][] vectors = new float[texts][DIMENSION];
        for (float[] vector : vectors) {
            double[] values = random.doubles(DIMENSION, -1, 1).toArray();
            double length =
                    Math.sqrt(Arrays.stream(values).map(value -> value * value).sum());
            for (int k = 0; k < DIMENSION; k++) {
                vector[k] = (float) (values[k] / length);
            }
        }
        return new VectorSpace(DIMENSION, () -> (id, into) -> System.arraycopy(vectors[id], 0, into, 0, DIMENSION));
    }
}

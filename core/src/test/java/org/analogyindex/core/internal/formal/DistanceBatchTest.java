package org.analogyindex.core.internal.formal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.analogyindex.testing.Obvious;
import org.junit.jupiter.api.Test;

class DistanceBatchTest {
    private static final int TYPES = 200;
    private static final int[] LENGTHS = {1, 2, 3, 5, 8, 13, 31, 32, 33, 65};

    @Test
    void agreesWithTheTableForRareAndCommonTokensAndAtTheWordBoundary() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            int[][] sentences = new int[1 + random.nextInt(120)][];
            Arrays.setAll(sentences, i -> sentence(random));
            DistanceBatch batch = new DistanceBatch(sentences);
            int[] distances = new int[sentences.length];
            for (int question = 0; question < 4; question++) {
                int[] from = question == 0 ? sentences[0] : sentence(random);
                int first = question % 2 * random.nextInt(sentences.length);
                batch.from(from, first, distances, new Distance(TYPES));
                for (int i = first; i < sentences.length; i++) {
                    assertThat(distances[i]).isEqualTo(Obvious.distance(texts(from), texts(sentences[i])));
                }
            }
        }
    }

    @Test
    void pairsAreAsFarAcrossAsTheTableSaysWithBatchesAndWithout() {
        Random random = new Random(2);
        for (int size : new int[] {5, PairDistances.WORTH_BATCHING + 7}) {
            int[][] firsts = new int[size][];
            int[][] seconds = new int[size][];
            Arrays.setAll(firsts, i -> sentence(random));
            Arrays.setAll(seconds, i -> i % 2 == 0 ? firsts[i] : sentence(random));
            PairDistances distances = new PairDistances(firsts, seconds, new Distance(TYPES), new Distance(TYPES));
            for (int pair = 0; pair < size; pair++) {
                int[] across = distances.toAll(pair, pair / 2);
                for (int other = pair / 2; other < size; other++) {
                    int first = Obvious.distance(texts(firsts[pair]), texts(firsts[other]));
                    int second = Obvious.distance(texts(seconds[pair]), texts(seconds[other]));
                    assertThat(across[other]).isEqualTo(first == second ? first : PairDistances.UNEQUAL);
                }
            }
        }
    }

    /** Half of the tokens are of three common types. */
    private static int[] sentence(Random random) {
        int[] tokens = new int[LENGTHS[random.nextInt(LENGTHS.length)]];
        Arrays.setAll(tokens, i -> random.nextInt(random.nextBoolean() ? 3 : TYPES));
        return tokens;
    }

    private static List<String> texts(int[] tokens) {
        return Arrays.stream(tokens).mapToObj(Integer::toString).toList();
    }
}

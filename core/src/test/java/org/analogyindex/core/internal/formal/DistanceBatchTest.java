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

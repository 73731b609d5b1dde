package org.analogyindex.research.internal.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.analogyindex.searcher.internal.embedding.Cosines;
import org.junit.jupiter.api.Test;

class TileKernelsTest {
    private final Random random = new Random(1);

    /** It runs long enough for the compiler to vectorise the blocked form. */
    @Test
    void blockedAndSingleProductsAgreeToTheLastBit() {
        float[][] queries = matrix(70, 96);
        float[][] tile = matrix(96, 1027);
        float[][] products = new float[70][1027];
        for (int round = 0; round < 20; round++) {
            TileCosines.of(queries, queries.length, tile, products);
        }
        for (int j = Queries.Tile.FIRST_COLUMN; j < 1027; j++) {
            float[] candidate = new float[96];
            for (int k = 0; k < 96; k++) {
                candidate[k] = tile[k][j];
            }
            for (int i = 0; i < 70; i += 3) {
                assertThat(products[i][j]).isEqualTo(Cosines.of(queries[i], candidate));
            }
        }
    }

    @Test
    void eachFormulasLoopAgreesWithItsScoreToTheLastBit() {
        float[][] rows = matrix(3, 1027);
        for (ScoreFormula formula : List.of(
                ScoreFormula.ADD,
                new ScoreFormula.Sum(-0.3f, 1.3f, 1.3f),
                new ScoreFormula.Product(),
                new ScoreFormula.Direction(0.2f))) {
            float[] margins = new float[1027];
            for (int round = 0; round < 5000; round++) {
                formula.margins(rows[0], rows[1], rows[2], 0.25f, margins);
            }
            for (int j = 0; j < margins.length; j++) {
                assertThat(margins[j]).isEqualTo(formula.score(rows[0][j], rows[1][j], rows[2][j]) - 0.25f);
            }
        }
    }

    private float[][] matrix(int rows, int columns) {
        float[][] matrix = new float[rows][columns];
        Arrays.stream(matrix).forEach(row -> {
            for (int k = 0; k < columns; k++) {
                row[k] = 2 * random.nextFloat() - 1;
            }
        });
        return matrix;
    }
}

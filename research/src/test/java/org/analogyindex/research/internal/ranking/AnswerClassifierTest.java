package org.analogyindex.research.internal.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.analogyindex.research.evaluation.Fixture;
import org.analogyindex.research.internal.ranking.AnswerClassifier.Example;
import org.analogyindex.searcher.internal.embedding.Cosines;
import org.junit.jupiter.api.Test;

class AnswerClassifierTest {
    /** The loss is convex, so its minimum is where its gradient is zero. Some encoders' vectors are all much alike. */
    @Test
    void theGradientOfLiblinearsLossVanishes() {
        for (String shared : List.of("", " x x x x x x")) {
            List<Example> examples = IntStream.range(0, 150)
                    .mapToObj(i -> new Example(
                            Fixture.floats(Fixture.noisyBag("kind" + i % 3 + shared + " w" + i, 16, 1)),
                            new double[] {3, -2.4, -0.6}[i % 3]))
                    .toList();
            AnswerClassifier classifier = new AnswerClassifier(examples, 16);
            ScoreFormula.Classified formula = (ScoreFormula.Classified) classifier.formula();
            float[] direction = classifier.direction();
            double[] gradient = IntStream.rangeClosed(0, 16)
                    .mapToDouble(k -> k < 16 ? formula.scale() * direction[k] : formula.bias())
                    .toArray();
            for (Example example : examples) {
                double probability = formula.score(Cosines.of(direction, example.vector()), 0, 1);
                double error = Math.abs(example.weight()) * (probability - (example.weight() > 0 ? 1 : 0));
                Arrays.setAll(gradient, k -> gradient[k] + error * (k < 16 ? example.vector()[k] : 1));
            }
            assertThat(gradient).containsExactly(new double[17], within(0.01));
        }
    }
}

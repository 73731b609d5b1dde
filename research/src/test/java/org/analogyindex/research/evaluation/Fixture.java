package org.analogyindex.research.evaluation;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.analogyindex.core.Progress;
import org.analogyindex.core.TextEncoder;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.vectors.InMemoryVectors;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Method;

/** Builds small indexes with vectors. */
public final class Fixture {
    private Fixture() {}

    /** Indexes tokenised lines. */
    public static AnalogyIndex index(List<String> lines, Path folder) {
        new IndexBuilder(BuildOptions.DEFAULT.withScheme(Scheme.SPACE)).build(RawCorpus.of(lines), folder);
        return AnalogyIndex.open(folder);
    }

    /** Stores vectors by their sentences, in the index of that folder. */
    public static void store(Path index, String name, Map<String, double[]> vectors) {
        List<float[]> rows = vectors.values().stream().map(Fixture::floats).toList();
        new InMemoryVectors(rows).withKeys(List.copyOf(vectors.keySet())).addTo(index, name, Progress.NONE);
    }

    /** The sum of a random vector for each token, and that much noise of the sentence's own, at unit length. */
    public static double[] noisyBag(String sentence, int dimension, double noise) {
        double[] sum = new double[dimension];
        for (String token : sentence.split(" ", -1)) {
            addRandom(sum, token, 1);
        }
        addRandom(sum, "noise " + sentence, noise);
        double length = Math.sqrt(Arrays.stream(sum).map(x -> x * x).sum());
        return Arrays.stream(sum).map(x -> x / length).toArray();
    }

    /** An encoder that rewrites each text, and then sums a random vector for each token. */
    public static TextEncoder encoder(UnaryOperator<String> rewrite) {
        return texts -> texts.stream()
                .map(text -> floats(noisyBag(rewrite.apply(text), 63, 0)))
                .toArray(float[][]::new);
    }

    public static float[] floats(double[] vector) {
        float[] row = new float[vector.length];
        IntStream.range(0, row.length).forEach(k -> row[k] = (float) vector[k]);
        return row;
    }

    /** The first encoder's row of that method, where the rivals are "allowed", "excluded" or a kind of distractor. */
    public static Score score(Evaluation result, Method method, String rivals) {
        return result.scores().stream()
                .filter(s -> s.method() == method
                        && (s.inputs().equals(rivals) || s.among().equals(rivals)))
                .findFirst()
                .orElseThrow();
    }

    private static void addRandom(double[] sum, String seed, double weight) {
        Random random = new Random(seed.hashCode() * 0x9E3779B97F4A7C15L);
        Arrays.setAll(sum, k -> sum[k] + weight * random.nextGaussian());
    }
}

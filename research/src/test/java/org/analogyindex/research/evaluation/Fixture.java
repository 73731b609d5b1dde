package org.analogyindex.research.evaluation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.analogyindex.core.Progress;
import org.analogyindex.core.scheme.Scheme;
import org.analogyindex.indexer.BuildOptions;
import org.analogyindex.indexer.IndexBuilder;
import org.analogyindex.indexer.RawCorpus;
import org.analogyindex.indexer.vectors.VectorImport;
import org.analogyindex.research.evaluation.Evaluation.Score;
import org.analogyindex.searcher.AnalogyIndex;
import org.analogyindex.searcher.embedding.Method;
import org.analogyindex.searcher.internal.StoredIndex;
import org.apache.lucene.store.FSDirectory;

/** Builds small indexes with vectors. */
public final class Fixture {
    private Fixture() {}

    /** Indexes tokenised lines. */
    public static AnalogyIndex index(List<String> lines, Path folder) {
        new IndexBuilder(BuildOptions.DEFAULT.withScheme(Scheme.SPACE)).build(RawCorpus.of(lines), folder);
        return AnalogyIndex.open(folder);
    }

    /** Stores vectors by their sentences, through a file in that folder. */
    public static void store(AnalogyIndex index, String name, Map<String, double[]> vectors, Path folder)
            throws IOException {
        StringBuilder text = new StringBuilder(
                vectors.size() + " " + vectors.values().iterator().next().length + "\n");
        vectors.forEach((key, vector) -> text.append(key)
                .append(Arrays.stream(vector).mapToObj(Double::toString).collect(Collectors.joining(" ", " ", "\n"))));
        Path file = Files.writeString(folder.resolve(name + ".vec"), text);
        new VectorImport(file.toString())
                .addTo(
                        ((FSDirectory) StoredIndex.of(index).store().reader().directory())
                                .getDirectory()
                                .getParent(),
                        name,
                        Progress.NONE);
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

package org.analogyindex.solver.internal.weights;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.analogyindex.lexicon.internal.words.LanguageData;

/** Reads {@code weights.tsv}, which {@code WeightFitter} in the bench module writes. Its columns are model, name and weight. */
public final class Weights {
    // The models.
    public static final String ORDER = "order";
    public static final String FORM_WITH_CORPUS = "form-with-corpus";
    public static final String FORM_WITHOUT_CORPUS = "form-without-corpus";
    public static final String TABLE_FORM = "table-form";

    private static final String FILE = "org/analogyindex/solver/internal/weights/weights.tsv";

    private Weights() {}

    /** One model's weights, in the order of the names. */
    public static double[] of(String model, Enum<?>[] names) {
        Map<String, String> rows = new HashMap<>();
        for (String line : new String(LanguageData.resource(FILE), UTF_8).split("\n", 0)) {
            String[] cells = line.split("\t", -1);
            if (cells[0].equals(model)) {
                rows.put(cells[1], cells[2]);
            }
        }
        double[] weights = new double[names.length];
        for (int i = 0; i < names.length; i++) {
            weights[i] = Double.parseDouble(Objects.requireNonNull(rows.get(names[i].name()), names[i].name()));
        }
        return weights;
    }

    /** The sum of the values, each times its weight. */
    public static double sum(double[] weights, double[] values) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * values[i];
        }
        return sum;
    }
}

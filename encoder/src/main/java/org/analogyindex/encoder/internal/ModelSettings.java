package org.analogyindex.encoder.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.analogyindex.core.internal.UnitVectors;

/**
 * What happens to a text before the network, and to its tokens' vectors after it.
 *
 * @param prompt what goes before each text
 * @param mostTokens where a text is cut off, the prompt and the special tokens included
 * @param poolings none if the graph itself gives the vector of a whole text
 * @param poolsPrompt whether the prompt's tokens take part in pooling
 * @param mostDimensions where a vector is cut off
 */
public record ModelSettings(
        String prompt,
        boolean lowerCase,
        int mostTokens,
        List<Pooling> poolings,
        boolean poolsPrompt,
        boolean normalised,
        int mostDimensions) {

    /** What Python strips from a text. Unlike {@link String#strip}, that includes no-break spaces. */
    private static final Pattern OUTER_SPACE = Pattern.compile("(?U)^\\s+|(?<!\\s)\\s+$");

    /** What the tokenizer is given. */
    String input(String text) {
        String input = OUTER_SPACE.matcher((prompt + text).strip()).replaceAll("");
        return lowerCase ? input.toLowerCase(Locale.ROOT) : input;
    }

    /** A text's vector, from the network's rows for it, of which pooling leaves out the first {@code skipped}. */
    float[] vector(float[][] rows, int skipped) {
        float[] pooled = poolings.isEmpty() ? rows[0] : pooled(rows, Math.min(skipped, rows.length - 1));
        float[] vector = normalised ? UnitVectors.of(pooled, "the model's vector") : pooled;
        return vector.length > mostDimensions ? Arrays.copyOf(vector, mostDimensions) : vector;
    }

    private float[] pooled(float[][] tokens, int first) {
        int width = tokens[0].length;
        float[] joined = new float[width * poolings.size()];
        for (int i = 0; i < poolings.size(); i++) {
            System.arraycopy(poolings.get(i).of(tokens, first), 0, joined, i * width, width);
        }
        return joined;
    }

    /** The settings as text. Stored fingerprints are made of this, so it must never change. */
    String signature() {
        List<String> modes = poolings.stream().map(pooling -> pooling.mode).toList();
        return List.of(prompt, lowerCase, mostTokens, modes, poolsPrompt, normalised, mostDimensions)
                .toString();
    }
}

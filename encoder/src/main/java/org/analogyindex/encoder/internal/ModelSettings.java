package org.analogyindex.encoder.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.analogyindex.core.internal.UnitVectors;

/**
 * What happens to a text before the network, and to its tokens' vectors after it.
 *
 * @param prompt what goes before each text
 * @param mostTokens where a text is cut off, the prompt and the special tokens included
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

    /** What the tokenizer is given. */
    String input(String text) {
        String input = (prompt + text).strip();
        return lowerCase ? input.toLowerCase(Locale.ROOT) : input;
    }

    /** A text's vector, from those of its tokens, of which the first {@code skipped} are left out. */
    float[] vector(float[][] tokens, int skipped) {
        int width = tokens[0].length;
        float[] joined = new float[width * poolings.size()];
        for (int i = 0; i < poolings.size(); i++) {
            float[] pooled = poolings.get(i).of(tokens, Math.min(skipped, tokens.length - 1));
            System.arraycopy(pooled, 0, joined, i * width, width);
        }
        float[] vector = normalised ? UnitVectors.of(joined, "the model's vector") : joined;
        return vector.length > mostDimensions ? Arrays.copyOf(vector, mostDimensions) : vector;
    }

    /** The settings as text. Stored fingerprints are made of this, so it must never change. */
    String signature() {
        List<String> modes = poolings.stream().map(pooling -> pooling.mode).toList();
        return List.of(prompt, lowerCase, mostTokens, modes, poolsPrompt, normalised, mostDimensions)
                .toString();
    }
}

package org.analogyindex.encoder.internal;

import java.util.Arrays;

/** A way to make one vector of the vectors of a text's tokens. Several are joined in the order given here. */
public enum Pooling {
    CLS("cls", "pooling_mode_cls_token"),
    MAX("max", "pooling_mode_max_tokens"),
    MEAN("mean", "pooling_mode_mean_tokens"),
    SUM_OVER_ROOT("mean_sqrt_len_tokens", "pooling_mode_mean_sqrt_len_tokens"),
    WEIGHTED_MEAN("weightedmean", "pooling_mode_weightedmean_tokens"),
    LAST("lasttoken", "pooling_mode_lasttoken");

    /** Its value of {@code pooling_mode}, in newer configs. */
    final String mode;

    /** The key that turns it on, in older configs. */
    final String flag;

    Pooling(String mode, String flag) {
        this.mode = mode;
        this.flag = flag;
    }

    /** Pools the vectors of the tokens from {@code first} on. */
    float[] of(float[][] tokens, int first) {
        int count = tokens.length - first;
        return switch (this) {
            case CLS -> tokens[0];
            case LAST -> tokens[tokens.length - 1];
            case MAX -> largest(tokens, first);
            case MEAN -> sum(tokens, first, false, count);
            case SUM_OVER_ROOT -> sum(tokens, first, false, (float) Math.sqrt(count));
            case WEIGHTED_MEAN -> sum(tokens, first, true, count * (first + 1f + tokens.length) / 2);
        };
    }

    private static float[] sum(float[][] tokens, int first, boolean byPosition, float divisor) {
        float[] sum = new float[tokens[0].length];
        for (int position = first; position < tokens.length; position++) {
            float weight = (byPosition ? position + 1 : 1) / divisor;
            float[] token = tokens[position];
            for (int k = 0; k < sum.length; k++) {
                sum[k] += weight * token[k];
            }
        }
        return sum;
    }

    private static float[] largest(float[][] tokens, int first) {
        float[] largest = Arrays.copyOf(tokens[first], tokens[first].length);
        for (int position = first + 1; position < tokens.length; position++) {
            for (int k = 0; k < largest.length; k++) {
                largest[k] = Math.max(largest[k], tokens[position][k]);
            }
        }
        return largest;
    }
}

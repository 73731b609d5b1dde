package org.analogyindex.core.internal.formal;

import java.util.Arrays;

/**
 * A pair whose second sentence is its first with one token renamed, as in {@code Tom is here : Mary is here}. Two
 * renamings with the same count difference rename the same token to the same token. That changes no distance, so they
 * are an analogy, and no distance need be computed.
 */
public final class Renaming {
    private Renaming() {}

    /** Whether y is x with every occurrence of one token replaced by a token that x lacks. */
    public static boolean holds(int[] x, int[] y) {
        int at = x.length == y.length ? Arrays.mismatch(x, y) : -1;
        if (at < 0) {
            return false;
        }
        for (int i = 0; i < x.length; i++) {
            if (x[i] == y[at] || y[i] != (x[i] == x[at] ? y[at] : x[i])) {
                return false;
            }
        }
        return true;
    }
}

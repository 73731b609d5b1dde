package org.analogyindex.core.internal.formal;

/**
 * The exact test of the count condition: A and D together hold the same tokens as B and C together.
 *
 * <p>Not thread-safe. An instance holds one counter for each token id, so keep it and use it again.
 */
public final class CountCheck {
    private final int[] counts;

    /** Serves token ids from 0 to {@code types - 1}. */
    public CountCheck(int types) {
        counts = new int[types];
    }

    /** Whether A - B = C - D, token by token. */
    public boolean holds(int[] a, int[] b, int[] c, int[] d) {
        if (a.length + d.length != b.length + c.length) {
            return false;
        }
        add(a, 1);
        add(d, 1);
        // Both sides are as long, so they are equal exactly when no count falls below zero; all are then zero again.
        if ((add(b, -1) | add(c, -1)) >= 0) {
            return true;
        }
        add(a, -1);
        add(d, -1);
        add(b, 1);
        add(c, 1);
        return false;
    }

    /** Returns a negative number if any count became negative. */
    private int add(int[] sentence, int amount) {
        int signs = 0;
        for (int token : sentence) {
            int count = counts[token] + amount;
            counts[token] = count;
            signs |= count;
        }
        return signs;
    }
}

package org.analogyindex.core.internal.tokens;

import java.util.BitSet;
import java.util.List;

/**
 * The tokens of two sentences that lie outside one longest common subsequence.
 *
 * @param deleted positions in the first sentence
 * @param inserted positions in the second
 */
public record Alignment(BitSet deleted, BitSet inserted) {
    public static Alignment of(List<String> x, List<String> y) {
        int from = 0;
        int endX = x.size();
        int endY = y.size();
        while (from < endX && from < endY && x.get(from).equals(y.get(from))) {
            from++;
        }
        while (from < endX && from < endY && x.get(endX - 1).equals(y.get(endY - 1))) {
            endX--;
            endY--;
        }
        // Row i and column j are for the stretches that start i and j tokens after the common prefix.
        int width = endY - from + 1;
        char[] lcs = new char[(endX - from + 1) * width];
        for (int i = endX - from - 1; i >= 0; i--) {
            for (int j = endY - from - 1; j >= 0; j--) {
                int cell = i * width + j;
                lcs[cell] = (char)
                        (x.get(from + i).equals(y.get(from + j))
                                ? lcs[cell + width + 1] + 1
                                : Math.max(lcs[cell + width], lcs[cell + 1]));
            }
        }
        Alignment result = new Alignment(new BitSet(), new BitSet());
        for (int i = from, j = from; i < endX || j < endY; ) {
            int cell = (i - from) * width + j - from;
            if (i < endX && j < endY && x.get(i).equals(y.get(j))) {
                i++;
                j++;
            } else if (j == endY || (i < endX && lcs[cell + width] >= lcs[cell + 1])) {
                result.deleted.set(i++);
            } else {
                result.inserted.set(j++);
            }
        }
        return result;
    }
}

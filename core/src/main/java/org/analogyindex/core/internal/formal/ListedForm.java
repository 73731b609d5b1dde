package org.analogyindex.core.internal.formal;

import java.util.function.IntUnaryOperator;
import org.analogyindex.core.internal.IntPair;

/**
 * Which of an analogy's eight equivalent forms is listed. An analogy can be grouped by A:B or by A:C, and we use the
 * smaller edit. On a tie, we use the ratio that pairs a chosen sentence with the lower of its two neighbours.
 *
 * <p>{@code within} is the distance d(A,B), {@code across} is d(A,C), and sentences are given by their ids.
 */
public final class ListedForm {
    private ListedForm() {}

    /** Whether A:B is no longer than A:C, so that it may be the short side. */
    public static boolean isShortSide(int within, int across) {
        return within <= across;
    }

    /** Whether an analogy is listed under A:B among the analogies of A, which is the chosen sentence. */
    public static boolean fromA(int within, int across, int b, int c) {
        return within == across ? b <= c : isShortSide(within, across);
    }

    /**
     * Whether an analogy is listed under A:B among all analogies of an index, which is sure to store that side. The
     * chosen sentence is the one of the lowest rank. With a repeated sentence, the two ratios are the same two pairs.
     *
     * @param rank gives the index's rank of a sentence, and is called only on a tie
     */
    public static boolean inIndex(int within, int across, int a, int b, int c, int d, IntUnaryOperator rank) {
        if (within != across || a == d || b == c) {
            return isShortSide(within, across);
        }
        int rankA = rank.applyAsInt(a);
        int rankB = rank.applyAsInt(b);
        int rankC = rank.applyAsInt(c);
        int rankD = rank.applyAsInt(d);
        return Math.min(pair(rankA, rankB), pair(rankC, rankD)) < Math.min(pair(rankA, rankC), pair(rankB, rankD));
    }

    /** Whether this form is listed rather than {@code B : A :: D : C}. False of {@code A : B :: B : A}, no analogy. */
    public static boolean isBeforeMirror(int a, int b, int c, int d) {
        return pair(a, c) < pair(b, d);
    }

    /** An unordered pair as a number that sorts by its lower sentence first. */
    private static long pair(int x, int y) {
        return IntPair.of(Math.min(x, y), Math.max(x, y));
    }
}

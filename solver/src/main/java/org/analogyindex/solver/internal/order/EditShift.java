package org.analogyindex.solver.internal.order;

import org.analogyindex.core.internal.formal.FewestPieces;

/**
 * How far an edit has moved, in tokens, between A : B and C : D. Where B starts to differ from A one token from the
 * start, D should start to differ from C one token from the start, or else as far from the end. The same goes for where
 * the edit stops. So {@code cam : cham :: fionn} gives {@code fhionn} before {@code fihonn}, with no corpus to ask.
 */
final class EditShift {
    /** Beyond this, an edit is simply somewhere else. */
    private static final int MOST = 3;

    /** The price of measuring from the end of A that is farther from the edit: it only breaks ties. */
    private static final double FROM_THE_FAR_END = 0.75;

    private EditShift() {}

    static double of(int[] a, int[] b, int[] c, int[] d) {
        int start = FewestPieces.commonPrefix(a, 0, b, 0);
        int stop = FewestPieces.commonSuffix(a, b, 0);
        double drift = between(start, a, FewestPieces.commonPrefix(c, 0, d, 0), c)
                + between(stop, a, FewestPieces.commonSuffix(c, d, 0), c);
        if (stop == 0) {
            // A last token, such as a full stop, often changes along with an earlier edit, and hides its end.
            int before = FewestPieces.commonSuffix(a, b, 1);
            drift += before > 1 ? between(before, a, FewestPieces.commonSuffix(c, d, 1), c) : 0;
        }
        return drift;
    }

    /** Compares a place in A with a place in C, both counted from the same end. */
    private static double between(int inA, int[] a, int inC, int[] c) {
        int fromThatEnd = Math.abs(inA - inC);
        int fromTheOther = Math.abs((a.length - inA) - (c.length - inC));
        return Math.min(
                MOST,
                2 * inA <= a.length
                        ? Math.min(fromThatEnd, fromTheOther + FROM_THE_FAR_END)
                        : Math.min(fromTheOther, fromThatEnd + FROM_THE_FAR_END));
    }
}

package org.analogyindex.core.internal.formal;

import java.util.Arrays;
import java.util.List;

/** Whether four sentences form an analogy, or else the first condition of the definition that they fail. */
public enum Verdict {
    HOLDS,
    /** Some token's count differs between A and B otherwise than between C and D. */
    COUNTS_DIFFER,
    /** d(A,B) ≠ d(C,D). */
    RATIO_DISTANCES_DIFFER,
    /** d(A,C) ≠ d(B,D). */
    CROSS_DISTANCES_DIFFER,
    /** A = B, or A = C, or fewer than three of the sentences are distinct. */
    TRIVIAL;

    /** Judges {@code A : B :: C : D}, given as token texts. */
    public static Verdict of(List<String> a, List<String> b, List<String> c, List<String> d) {
        Vocabulary ids = new Vocabulary();
        return of(ids.ids(a), ids.ids(b), ids.ids(c), ids.ids(d), new CountCheck(ids.size()), new Distance(ids.size()));
    }

    /** Judges {@code A : B :: C : D}, given as token ids, with the caller's scratch objects. */
    public static Verdict of(int[] a, int[] b, int[] c, int[] d, CountCheck countCheck, Distance distance) {
        if (!countCheck.holds(a, b, c, d)) {
            return COUNTS_DIFFER;
        }
        int ab = distance.from(a).to(b);
        int ac = distance.to(c);
        if (distance.from(d).to(c) != ab) {
            return RATIO_DISTANCES_DIFFER;
        }
        if (distance.to(b) != ac) {
            return CROSS_DISTANCES_DIFFER;
        }
        return ab == 0 || ac == 0 || (Arrays.equals(a, d) && Arrays.equals(b, c)) ? TRIVIAL : HOLDS;
    }
}

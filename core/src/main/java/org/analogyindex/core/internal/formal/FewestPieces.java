package org.analogyindex.core.internal.formal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Factorisation.Piece;

/**
 * Finds a shortest factorisation by branch and bound. Long pieces are tried first, so a good factorisation comes early
 * and most of the work goes to proving that none is shorter.
 *
 * <p>The two kinds of piece mirror each other. In each, A matches one of B and C, its <i>partner</i>, and D matches the
 * <i>other</i>. Side 0 has B for the partner, and side 1 has C. A cut is three positions, in A, the partner and the
 * other: the position in D follows from them.
 */
public final class FewestPieces {
    /** Bounds the depth of the stack. */
    private static final int MOST_PIECES = 1000;

    /** Bounds memory. Cuts that are not remembered are only searched again. */
    private static final int MOST_REMEMBERED = 1 << 18;

    private static final int STEPS_TO_ENTER_A_CUT = 16;

    private final int[] a;
    private final int[][] means;
    private final int[] d;
    private final StepBudget budget;

    /** By side, the length of the suffix that A shares with the partner, and that D shares with the other. */
    private final int[] suffixOfA;

    private final int[] suffixOfD;

    /** For each cut met, the fewest pieces that have led to it. */
    private final Map<Long, Integer> reached = new HashMap<>();

    private final List<Piece> path = new ArrayList<>();
    private List<Piece> best = List.of();
    private int bound = Integer.MAX_VALUE;
    private boolean tooDeep;

    public FewestPieces(int[] a, int[] b, int[] c, int[] d, StepBudget budget) {
        this.a = a;
        this.means = new int[][] {b, c};
        this.d = d;
        this.budget = budget;
        suffixOfA = new int[] {commonSuffix(a, b, 0), commonSuffix(a, c, 0)};
        suffixOfD = new int[] {commonSuffix(d, c, 0), commonSuffix(d, b, 0)};
    }

    public Factorisation search() {
        if (a.length + d.length == means[0].length + means[1].length) {
            enter(0, 0, 0, 0);
            enter(1, 0, 0, 0);
        }
        return new Factorisation(best, budget.isSpent() || (tooDeep && bound > MOST_PIECES));
    }

    /** Looks for ways to finish, in fewer than {@link #bound} pieces in all, with a piece of that side from that cut. */
    private void enter(int side, int i, int p, int q) {
        int used = path.size();
        int l = p + q - i;
        if (endsInOnePiece(side, i, p, q)) {
            if (used + 1 < bound) {
                best = new ArrayList<>(path);
                best.add(piece(side, a.length - i, d.length - l));
                bound = best.size();
            }
            return;
        }
        if (used + 2 >= bound || !budget.spend(STEPS_TO_ENTER_A_CUT) || !isShortestWayTo(side, i, p, q)) {
            return;
        }
        if (used >= MOST_PIECES) {
            tooDeep = true;
            return;
        }
        int mostX = commonPrefix(a, i, means[side], p);
        int mostY = commonPrefix(d, l, means[1 - side], q);
        for (int x = mostX; x >= 0 && used + 2 < bound && budget.spend(mostY + 1L); x--) {
            for (int y = mostY; y >= (x == 0 ? 1 : 0); y--) {
                boolean promising = used + 3 < bound
                        ? canStart(1 - side, i + x, q + y, p + x)
                        : endsInOnePiece(1 - side, i + x, q + y, p + x);
                if (promising) {
                    path.add(piece(side, x, y));
                    enter(1 - side, i + x, q + y, p + x);
                    path.remove(used);
                }
            }
        }
    }

    private boolean endsInOnePiece(int side, int i, int p, int q) {
        int restOfA = a.length - i;
        return restOfA == means[side].length - p
                && restOfA <= suffixOfA[side]
                && means[1 - side].length - q <= suffixOfD[side];
    }

    /** Whether a piece of that side can take at least one token. */
    private boolean canStart(int side, int i, int p, int q) {
        int[] partner = means[side];
        int[] other = means[1 - side];
        int l = p + q - i;
        return (i < a.length && p < partner.length && a[i] == partner[p])
                || (l < d.length && q < other.length && d[l] == other[q]);
    }

    private boolean isShortestWayTo(int side, int i, int p, int q) {
        if (path.size() < 2) {
            return true; // One piece reaches a cut in one way only.
        }
        long cut = (((long) i * (means[side].length + 1) + p) * (means[1 - side].length + 1) + q) * 2 + side;
        Integer before = reached.get(cut);
        if (before != null && before <= path.size()) {
            return false;
        }
        if (before != null || reached.size() < MOST_REMEMBERED) {
            reached.put(cut, path.size());
        }
        budget.spend(STEPS_TO_ENTER_A_CUT);
        return true;
    }

    /** A piece of that side, with that many tokens of A and of D. */
    public static Piece piece(int side, int inA, int inD) {
        return side == 0 ? new Piece(true, inA, inA, inD, inD) : new Piece(false, inA, inD, inA, inD);
    }

    public static int commonPrefix(int[] x, int fromX, int[] y, int fromY) {
        int mismatch = Arrays.mismatch(x, fromX, x.length, y, fromY, y.length);
        return mismatch < 0 ? x.length - fromX : mismatch;
    }

    /** The length of the common suffix, taking that many last tokens to be equal. */
    public static int commonSuffix(int[] x, int[] y, int granted) {
        int length = granted;
        while (length < Math.min(x.length, y.length) && x[x.length - 1 - length] == y[y.length - 1 - length]) {
            length++;
        }
        return length;
    }
}

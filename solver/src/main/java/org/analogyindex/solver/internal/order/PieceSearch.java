package org.analogyindex.solver.internal.order;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.analogyindex.core.internal.StepBudget;
import org.analogyindex.core.internal.formal.Factorisation.Piece;
import org.analogyindex.core.internal.formal.FewestPieces;

/**
 * Proposes every D that has a factorisation, one number of pieces at a time. In a piece, a stretch of A matches a
 * stretch of B or C, the <i>partner</i>, and any stretch of the <i>other</i> is copied to D. The two change places from
 * piece to piece; side 0 has B for the partner.
 *
 * <p>To keep out of dead ends, the search first works out from which cuts the end can be reached in r pieces. Since a
 * piece may copy as much of the other as it likes, a cut that can finish could also do so from earlier in the other.
 * So for each position in A it is enough to keep a <i>staircase</i>: the pairs of positions, in the partner and in the
 * other, that are not beaten in both. That takes quadratic time for each r, where a table of cuts would be cubic.
 */
final class PieceSearch {
    private static final int[] NO_STAIRS = {};

    private final int[] a;
    private final int[][] means;
    private final RankedSolutions candidates;
    private final StepBudget budget;
    private final int[] d;
    private final int[] row;
    private final int[] stairs;

    /**
     * By pieces left, side and position in A, a staircase as {p, q, p, q, ...}: the position p in the partner falls as
     * the position q in the other rises.
     */
    private final List<int[][][]> layers = new ArrayList<>();

    private final List<Piece> path = new ArrayList<>();
    private boolean proposed;

    PieceSearch(Equation equation, RankedSolutions candidates, StepBudget budget) {
        this.a = equation.a;
        this.means = new int[][] {equation.b, equation.c};
        this.candidates = candidates;
        this.budget = budget;
        d = new int[Math.max(0, equation.length)];
        row = new int[Math.max(equation.b.length, equation.c.length) + 1];
        stairs = new int[2 * row.length];
        int[][][] end = new int[2][a.length + 1][];
        for (int side = 0; side < 2; side++) {
            Arrays.fill(end[side], NO_STAIRS);
            end[side][a.length] = new int[] {means[side].length, means[1 - side].length};
        }
        layers.add(end);
    }

    /** The number of pieces that {@link #advance} last tried. */
    int pieces() {
        return layers.size() - 1;
    }

    /** Whether more pieces can give more. They cannot if nothing was found yet, and the last piece reached no new cut. */
    boolean canAdvance() {
        int r = pieces();
        if (budget.isSpent() || r >= a.length + d.length) {
            return false;
        }
        return r < 2 || proposed || !Arrays.deepEquals(layers.get(r), layers.get(r - 1));
    }

    /** Whether any D has been proposed so far. */
    boolean hasProposed() {
        return proposed;
    }

    /** Proposes each D that has a factorisation with one more piece than the last time. */
    void advance() {
        if (budget.spend((a.length + 1L) * (means[0].length + means[1].length + 16))) {
            int r = layers.size();
            layers.add(new int[][][] {layer(r, 0), layer(r, 1)});
            piece(r, 0, 0, 0, 0);
            piece(r, 1, 0, 0, 0);
        }
    }

    private int[][] layer(int r, int side) {
        int[] partner = means[side];
        int[][] next = layers.get(r - 1)[1 - side];
        int[][] layer = new int[a.length + 1][];
        Arrays.fill(row, -1);
        for (int i = a.length; i >= 0; i--) {
            // row[p] becomes the latest position in the other from which a piece at i and p can finish. The piece
            // either stops here, and the next one's staircase says how late, or takes a token: row[p + 1] of i + 1.
            int[] after = next[i];
            int step = 0;
            for (int p = 0; p <= partner.length; p++) {
                while (step < after.length && after[step + 1] < p) {
                    step += 2;
                }
                int stopping = step < after.length && (r > 1 || p == partner.length) ? after[step] : -1;
                boolean matches = i < a.length && p < partner.length && a[i] == partner[p];
                row[p] = matches ? Math.max(stopping, row[p + 1]) : stopping;
            }
            layer[i] = staircase(partner.length);
        }
        return layer;
    }

    private int[] staircase(int lastPosition) {
        int size = 0;
        int latest = -1;
        for (int p = lastPosition; p >= 0; p--) {
            if (row[p] > latest) {
                latest = row[p];
                stairs[size++] = p;
                stairs[size++] = latest;
            }
        }
        budget.spend(4L * size); // Memory is dearer than time.
        return size == 0 ? NO_STAIRS : Arrays.copyOf(stairs, size);
    }

    /** Tries each piece of that side from the cut (i, p, q), with r pieces left. D is written as far as that cut. */
    private void piece(int r, int side, int i, int p, int q) {
        int[] partner = means[side];
        int[] other = means[1 - side];
        int written = p + q - i;
        int longest = FewestPieces.commonPrefix(a, i, partner, p);
        budget.spend(longest);
        if (r == 1) {
            if (i + longest == a.length && p + longest == partner.length) {
                System.arraycopy(other, q, d, written, other.length - q);
                proposed = true;
                path.add(FewestPieces.piece(side, longest, other.length - q));
                candidates.offer(d, pieces(), budget).ifPresent(kept -> kept.pieces = List.copyOf(path));
                path.remove(path.size() - 1);
            }
            return;
        }
        int[][] next = layers.get(r - 1)[1 - side];
        for (int x = longest; x >= 0; x--) {
            int latest = latest(next[i + x], p + x);
            for (int end = latest; end >= (x == 0 ? q + 1 : q) && budget.spend(8); end--) {
                if (end == latest) {
                    // Later pieces write after this one's end only, so one copy serves all the shorter stretches.
                    System.arraycopy(other, q, d, written, latest - q);
                }
                path.add(FewestPieces.piece(side, x, end - q));
                piece(r - 1, 1 - side, i + x, end, p + x);
                path.remove(path.size() - 1);
            }
        }
    }

    /** The latest position in the partner that a staircase allows, given the position in the other; or -1. */
    private int latest(int[] staircase, int q) {
        int step = 0;
        while (step < staircase.length && staircase[step + 1] < q) {
            step += 2;
        }
        budget.spend(step);
        return step < staircase.length ? staircase[step] : -1;
    }
}

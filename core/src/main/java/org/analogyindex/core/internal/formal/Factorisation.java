package org.analogyindex.core.internal.formal;

import java.util.List;
import java.util.OptionalInt;
import org.analogyindex.core.internal.StepBudget;
import org.jspecify.annotations.Nullable;

/**
 * Four sentences cut into the fewest pieces such that, piece by piece, A = B and C = D, or A = C and B = D.
 *
 * @param pieces from left to right, the two kinds in turn; empty if no factorisation was found
 * @param cutShort whether the work budget ran out, so that there may be a factorisation with fewer pieces, or one where
 *     none was found
 */
public record Factorisation(List<Piece> pieces, boolean cutShort) {
    /** Enough for sentences of the greatest length, unless they repeat themselves throughout. */
    private static final long STEPS = 100_000_000;

    /**
     * One piece, as its number of tokens in each sentence.
     *
     * @param shared whether A = B and C = D here; if not, A = C and B = D, and the piece is part of the edit from A to B
     */
    public record Piece(boolean shared, int a, int b, int c, int d) {}

    public Factorisation {
        pieces = List.copyOf(pieces);
    }

    /** Factorises sentences given as token ids. It needs no table of ids, and may be called from any thread. */
    public static Factorisation of(int[] a, int[] b, int[] c, int[] d) {
        return new FewestPieces(a, b, c, d, new StepBudget(STEPS)).search();
    }

    /** Factorises sentences given as token texts. */
    public static Factorisation of(List<String> a, List<String> b, List<String> c, List<String> d) {
        Vocabulary ids = new Vocabulary();
        return of(ids.ids(a), ids.ids(b), ids.ids(c), ids.ids(d));
    }

    /** The number of pieces, if a factorisation was found. */
    public OptionalInt degree() {
        return pieces.isEmpty() ? OptionalInt.empty() : OptionalInt.of(pieces.size());
    }

    /** The degree as results give it. */
    public @Nullable Integer degreeOrNull() {
        return degree().isPresent() ? degree().getAsInt() : null;
    }
}

package org.analogyindex.searcher.internal.ids;

import java.util.Arrays;
import org.analogyindex.core.internal.Multisets;
import org.jspecify.annotations.Nullable;

/** A difference of token counts, as ids: the tokens that go, and the tokens that come. No token does both. */
public final class TokenEdit {
    private final int[] removed;
    private final int[] added;

    private TokenEdit(int[] removed, int[] added) {
        this.removed = removed;
        this.added = added;
    }

    /** What one list of tokens has that the other lacks, and the other way round. */
    public static TokenEdit between(int[] from, int[] to) {
        int[] removed = Multisets.minus(from, to);
        int[] added = Multisets.minus(to, from);
        Arrays.sort(removed);
        Arrays.sort(added);
        return new TokenEdit(removed, added);
    }

    /** The tokens that go, sorted. The array must not be changed. */
    public int[] removed() {
        return removed;
    }

    /** The tokens that come, sorted. The array must not be changed. */
    public int[] added() {
        return added;
    }

    /** The number of tokens that go or come. */
    public int size() {
        return removed.length + added.length;
    }

    /** Whether no count changes, as in a reordering. */
    public boolean isZero() {
        return size() == 0;
    }

    public TokenEdit mirrored() {
        return new TokenEdit(/* removed= */ added, /* added= */ removed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TokenEdit edit
                && Arrays.equals(removed, edit.removed)
                && Arrays.equals(added, edit.added);
    }

    @Override
    public int hashCode() {
        return 65_599 * Arrays.hashCode(removed) + Arrays.hashCode(added);
    }
}

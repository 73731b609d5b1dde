package org.analogyindex.research.internal.meaning;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.Collections;
import org.analogyindex.core.internal.formal.Signature;
import org.jspecify.annotations.Nullable;

/** One phrase in place of another, as word ids. Either may be empty. */
public record PhraseChange(IntList removed, IntList added) {
    private static final int LONGEST_PHRASE = 3;

    /** The fewest tokens that must stay, which is as a rule a word and a full stop. */
    private static final int LEAST_CONTEXT = 2;

    /** The change from one text to another, or null unless they differ in one short stretch and nowhere else. */
    static @Nullable PhraseChange between(int[] from, int[] to) {
        int shorter = Math.min(from.length, to.length);
        int mismatch = Arrays.mismatch(from, to);
        int before = mismatch < 0 ? shorter : mismatch;
        int after = 0;
        while (before + after < shorter && from[from.length - 1 - after] == to[to.length - 1 - after]) {
            after++;
        }
        int kept = before + after;
        if (kept < LEAST_CONTEXT || Math.max(from.length, to.length) - kept > LONGEST_PHRASE) {
            return null;
        }
        return new PhraseChange(
                new IntArrayList(from, before, from.length - kept), new IntArrayList(to, before, to.length - kept));
    }

    /** The default hashes of short lists of small numbers collide so often that maps of changes are slow. */
    @Override
    public int hashCode() {
        return Long.hashCode(hash(added, hash(removed, 1) + 1));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhraseChange change && removed.equals(change.removed) && added.equals(change.added);
    }

    private static long hash(IntList phrase, long start) {
        long hash = Signature.mix(start);
        for (int i = 0; i < phrase.size(); i++) {
            hash = Signature.mix(hash + phrase.getInt(i));
        }
        return hash;
    }

    public PhraseChange reversed() {
        return new PhraseChange(/* removed= */ added, /* added= */ removed);
    }

    /** The <em>word pair</em> of a question that makes this change and the other, the same whichever is its example. */
    public PhraseChange pairWith(PhraseChange other) {
        PhraseChange pair = new PhraseChange(telling(), other.telling());
        return pair.removed.compareTo(pair.added) <= 0 ? pair : pair.reversed();
    }

    /** The phrase that sets this change apart from others to the same text: what comes, or else what goes. */
    IntList telling() {
        return added.isEmpty() ? removed : added;
    }

    /** Whether a word that this change adds or removes gives away the other: only removing the same word does not. */
    boolean givesAway(PhraseChange other) {
        return !Collections.disjoint(telling(), other.removed)
                || !Collections.disjoint(added, other.added)
                || !Collections.disjoint(removed, other.telling());
    }
}

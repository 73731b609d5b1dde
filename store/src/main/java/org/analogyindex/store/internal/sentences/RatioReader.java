package org.analogyindex.store.internal.sentences;

import java.util.function.Predicate;
import org.analogyindex.core.internal.formal.ListedForm;
import org.jspecify.annotations.Nullable;

/** Reads the short sides of the analogies, by sentence or by class. Not thread-safe. */
public sealed interface RatioReader permits PackedRatios, PostedRatios {
    /** Takes the pairs of a class, one by one. */
    interface PairVisitor {
        /** Returns whether to go on. */
        boolean visit(int first, int second);
    }

    /** The number of analogies that involve a sentence. */
    long analogiesOf(int sentence);

    /** A number that no other sentence has. {@link ListedForm#inIndex} settles ties by it. */
    int rankOf(int sentence);

    /** Whether an analogy is listed under the short side A:B among the analogies of A, and not under A:C. */
    boolean isListedFromA(int within, int across, int a, int b, int c, int d);

    /**
     * Visits the short sides that a sentence is part of, the smallest edit first, then the largest class, and then the
     * earliest partner, while the visitor returns true. The visitor must not read another sentence's short sides
     * through this object.
     */
    void forEachSide(int sentence, Predicate<ShortSide> visitor);

    /**
     * The sentences that list other short sides than the classes give them, which in a sound index are none. It reads
     * all of both, and compares a sum of hashes for each sentence. Every pair must be of sentences that exist.
     */
    int[] sentencesWithWrongSides();

    /** The largest class that has at most that many short sides, or null if there is none. */
    @Nullable
    RatioKey largest(int maxSize);

    /** The class that follows a stored one, by descending size, then distance, then signature. Null after the last. */
    @Nullable
    RatioKey after(RatioKey key);

    /** Visits the pairs of a stored class, in order. The visitor must not read other classes through this object. */
    void forEachPair(RatioKey key, PairVisitor visitor);
}

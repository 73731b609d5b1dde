package org.analogyindex.store.internal.sentences;

import org.analogyindex.core.internal.formal.Signature;

/**
 * Names the stored pairs of a ratio class, both A:B and B:A. Keys come from a {@link RatioReader}, and any reader of the
 * same index takes them. Two classes may share a key by chance: readers check the counts.
 *
 * @param size the number of short sides
 * @param signature sig(A) - sig(B), in whichever direction is not negative
 * @param start the number of the class's first pair among all that are stored
 */
public record RatioKey(int size, int distance, long signature, int start) {
    /** A hash of what all short sides of a class share. */
    public static long group(long ratio, int distance) {
        return Signature.mix(Signature.mix(Math.abs(ratio)) + distance);
    }

    /** Whether the class is its own mirror image, as reorderings are. Its pairs are then read in both directions. */
    public boolean isSymmetric() {
        return signature == -signature;
    }
}

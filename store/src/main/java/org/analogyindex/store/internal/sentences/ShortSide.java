package org.analogyindex.store.internal.sentences;

/**
 * A pair that is the short side of some analogy, as one of its two sentences sees it.
 *
 * @param partner the other sentence
 * @param ratio this sentence's signature minus the partner's
 * @param classSize how many short sides have this ratio, or its mirror image, and this distance
 * @param classStart see {@link RatioKey#start}
 */
public record ShortSide(int partner, long ratio, int distance, int classSize, int classStart) {
    /** The class that the pair is stored in. */
    public RatioKey key() {
        return new RatioKey(classSize, distance, Math.abs(ratio), classStart);
    }

    /** Whether the class has this sentence first, and the partner second. */
    public boolean isForward() {
        return ratio == Math.abs(ratio);
    }
}

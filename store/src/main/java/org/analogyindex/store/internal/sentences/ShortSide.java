package org.analogyindex.store.internal.sentences;

import java.util.Comparator;

/**
 * A pair that is the short side of some analogy, as one of its two sentences sees it.
 *
 * @param partner the other sentence
 * @param ratio this sentence's signature minus the partner's
 * @param classSize how many short sides have this ratio, or its mirror image, and this distance
 */
public record ShortSide(int partner, long ratio, int distance, int classSize) {
    /** The order in which a sentence stores its short sides: the smallest edit first, then the largest class. */
    static final Comparator<ShortSide> CLEANEST_FIRST = (x, y) -> x.distance != y.distance
            ? Integer.compare(x.distance, y.distance)
            : x.classSize != y.classSize
                    ? Integer.compare(y.classSize, x.classSize)
                    : Integer.compare(x.partner, y.partner);

    /** The class that the pair is posted under. */
    public RatioKey key() {
        return new RatioKey(classSize, distance, Math.abs(ratio));
    }

    /** Whether the class's postings have this sentence first, and the partner second. */
    public boolean isForward() {
        return ratio == Math.abs(ratio);
    }
}

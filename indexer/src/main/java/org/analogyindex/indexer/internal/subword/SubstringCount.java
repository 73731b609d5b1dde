package org.analogyindex.indexer.internal.subword;

/** How often a string occurs, and what comes after it. */
final class SubstringCount {
    /** As a follower: not always the same. */
    static final int VARIOUS = -1;

    int frequency;

    /** The code point after every occurrence, which is a line feed at a sentence's end, or {@link #VARIOUS}. */
    int follower;

    void add(int occurrences, int next) {
        follower = frequency == 0 || follower == next ? next : VARIOUS;
        frequency += occurrences;
    }
}

package org.analogyindex.store.internal.sentences;

import java.io.Serializable;
import java.util.List;

/**
 * All that the index stores of a search.
 *
 * @param analogies for each sentence, the number of analogies that involve it
 * @param ranks for each sentence, its {@link RatioReader#rankOf rank}
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried to the writer, never compared.
public record RatioRecords(SortedShortSides pairs, long[] analogies, int[] ranks) {
    public RatioRecords(long[] pairs, List<Run> runs, long[] analogies, int[] ranks) {
        this(SortedShortSides.of(pairs, runs), analogies, ranks);
    }

    /** All classes that have one distance and one size, and the number of pairs that they hold together. */
    public record Run(int distance, int classSize, int pairs) implements Serializable {}
}

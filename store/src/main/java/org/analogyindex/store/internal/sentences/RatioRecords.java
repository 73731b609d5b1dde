package org.analogyindex.store.internal.sentences;

import java.util.List;
import org.analogyindex.core.internal.IntPair;

/**
 * All that the index stores of a search.
 *
 * @param pairs each short side once, as an {@link IntPair}. A pair faces the way in which its ratio is not
 *     negative, or has its earlier sentence first if both will do. Pairs are in the order of their runs, then of their
 *     ratios as unsigned numbers, and then of their sentences.
 * @param runs by ascending distance, and then by descending size
 * @param analogies for each sentence, the number of analogies that involve it
 * @param ranks for each sentence, its {@link RatioReader#rankOf rank}
 */
@SuppressWarnings("ArrayRecordComponent") // Only carried to the writer, never compared.
public record RatioRecords(long[] pairs, List<Run> runs, long[] analogies, int[] ranks) {
    /** All classes that have one distance and one size, and the number of pairs that they hold together. */
    public record Run(int distance, int classSize, int pairs) {}
}

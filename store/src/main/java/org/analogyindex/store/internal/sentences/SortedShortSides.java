package org.analogyindex.store.internal.sentences;

import java.util.List;
import java.util.function.IntToLongFunction;
import org.analogyindex.core.internal.IntPair;

/**
 * Each short side once, in the order in which the index stores them: by their runs, then by their ratios as unsigned
 * numbers, and then by their sentences. They need not be in memory.
 *
 * @param at gives any thread the pair at a place, as an {@link IntPair}. A pair faces the way in which its ratio is not
 *     negative, or has its earlier sentence first if both will do.
 * @param runs by ascending distance, and then by descending size
 */
public record SortedShortSides(int count, IntToLongFunction at, List<RatioRecords.Run> runs) {
    public static SortedShortSides of(long[] pairs, List<RatioRecords.Run> runs) {
        return new SortedShortSides(pairs.length, place -> pairs[place], runs);
    }
}

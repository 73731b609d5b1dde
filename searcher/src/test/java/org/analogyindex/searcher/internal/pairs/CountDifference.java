package org.analogyindex.searcher.internal.pairs;

import java.util.ArrayList;
import java.util.List;

/** A difference of token counts, made from texts in the obvious way. Each list is sorted, and no token is in both. */
public record CountDifference(List<String> removed, List<String> added) {
    /** What one list of tokens has that the other lacks, and the other way round. */
    public static CountDifference of(List<String> from, List<String> to) {
        List<String> removed = new ArrayList<>(from);
        List<String> added = new ArrayList<>();
        for (String token : to) {
            if (!removed.remove(token)) {
                added.add(token);
            }
        }
        removed.sort(null);
        added.sort(null);
        return new CountDifference(removed, added);
    }

    /** The number of tokens that go or come. */
    public int size() {
        return removed.size() + added.size();
    }

    /** Whether it is the difference of a reordering. */
    public boolean isZero() {
        return size() == 0;
    }

    public CountDifference mirrored() {
        return new CountDifference(/* removed= */ added, /* added= */ removed);
    }
}

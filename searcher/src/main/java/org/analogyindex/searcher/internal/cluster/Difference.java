package org.analogyindex.searcher.internal.cluster;

import java.util.ArrayList;
import java.util.List;

/** A difference of token counts. Each list is sorted, and no token is in both. */
record Difference(List<String> removed, List<String> added) {
    /** What one list of tokens has that the other lacks, and the other way round. */
    static Difference of(List<String> from, List<String> to) {
        List<String> removed = new ArrayList<>(from);
        List<String> added = new ArrayList<>();
        for (String token : to) {
            if (!removed.remove(token)) {
                added.add(token);
            }
        }
        removed.sort(null);
        added.sort(null);
        return new Difference(removed, added);
    }

    /** Whether it is the difference of a reordering. */
    boolean isZero() {
        return removed.isEmpty() && added.isEmpty();
    }

    Difference mirrored() {
        return new Difference(/* removed= */ added, /* added= */ removed);
    }
}
